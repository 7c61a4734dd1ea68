"""The three jobs that the product is for, from start to finish."""

import numpy as np
from playwright.sync_api import expect


def test_a_lecturer_has_ten_minutes(user, visit):
    user.choose("Data", "Empty board")
    for across, down in [(0.7, 0.2), (0.9, 0.3), (0.75, 0.5)]:
        user.click(across, down).click(across - 0.5, down + 0.3, button="right")
    user.sees(points=6).press("Last").sees("Converged").keys("Home", "ArrowRight").sees("Update 1", "w ←").keys(
        "ArrowLeft"
    ).sees(step=0)
    user.click(0.78, 0.33, button="right").sees("No line can separate these points").press("Show the proof")
    user.choose("Data", "XOR").sees("No line can separate", points=60).open("More").press("x₁x₂").settled().settled()
    link = user.press("Last").sees("Converged").link()
    assert visit(link).sees("x₁x₂", step=user.number("step")).weights() == user.weights()
    page = user.open("Export").press("Files, page and code…").download("Offline page (HTML)")
    assert b"<title>XOR" in page


def test_a_student_checks_homework(user):
    user.choose("Data", "Empty board").go("Data")
    grid = user.page.get_by_test_id("stDataFrame").bounding_box()
    for row, cells in enumerate([(3, 3, 1), (4, 3, 1), (1, 1, -1)]):
        user.page.mouse.click(grid["x"] + 0.25 * grid["width"], grid["y"] + 33 * (row + 1.5))
        for cell in cells:
            user.settled().keys("Enter").write(user.page.locator(".gdg-input"), cell).keys("Tab")
    user.sees("+1 (2 rows)", "−1 (1 row)").go("Playground").sees(points=3).type("Learning rate", 0.5).open("More").sees(
        "Seed"
    )
    user.choose("Order", "As given").choose("Start weights", "Typed").type("Start weights (w₁, w₂, b)", "0.1, -0.2, 0")
    user.press("Last").sees("0.6x₁ + 0.3x₂ − 1.5 = 0", steps=7)
    user.open("Updates").page.get_by_role("radio", name="Updates").evaluate("tab => tab.scrollIntoView()")
    cells = user.page.get_by_test_id("stDataFrame").locator("tbody tr").nth(2).locator("td")
    expect(cells).to_have_text(["2", "1", "3", "-1", "3.4", "1.1", "0.8", "0"])


def test_a_student_brings_a_file(user):
    random = np.random.default_rng(0)
    marks = random.uniform(30, 100, (80, 2)).round(1)
    passed = marks.sum(axis=1) + random.normal(0, 12, 80) > 130
    rows = [
        f"{k};{a};{b};{'是' if ok else '否'}".replace(".", ",")
        for k, ((a, b), ok) in enumerate(zip(marks, passed, strict=True))
    ]
    user.upload("\r\n".join(["期末成绩", "编号;数学;语文;录取", *rows]).encode("gbk"), "成绩.csv")
    user.sees("“是” is +1", "Standardised", "No line can separate these points", points=80)
    user.go("Data").sees("“编号” (only numbers the rows)", "Standardised, because")
    user.upload("语文,数学,录取\n95,95,是\n31,32,否\n", "test.csv", into="test file").sees("It is tested on 2 rows")
    user.go("Predict").sees("The pocket line predicts").type("数学", 99).type("语文", 98)
    expect(user.page.get_by_role("heading", name="是")).to_be_visible()
    user.upload("语文,数学\n35,31\n,50\n").sees("1 could not be")
    lines = user.download("Download the predictions (CSV)").decode("utf-8-sig").splitlines()
    assert lines[1].startswith("35,31,否,-")
    assert lines[2] == ",50,,,missing value in 语文"
