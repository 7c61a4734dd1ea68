"""Users of one server, each in their own language."""

from playwright.sync_api import expect


def switch(user, label, code):
    user.page.get_by_role("combobox", name=label).select_option(code)
    expect(user.board).to_have_attribute("lang", code)
    return user.settled()


def test_two_users_have_their_own_languages(visit):
    chinese, english = visit(locale="zh-CN").sees(points=60), visit(locale="en-GB").sees(points=60)
    for user in (chinese, english):
        user.click(0.9, 0.1).sees(points=61)  # This reruns only a fragment.
    chinese.press("结尾").sees("学习率", "次更新后").type("学习率", "abc").sees("不是数值")
    english.press("Last").sees("Learning rate", "updates").type("Learning rate", "abc").sees("is not a number")
    assert chinese.open("导出", "文件、网页和代码…").download("更新记录（CSV）").decode().count("轮次") == 1
    chinese.keys("Escape").settled()

    # A switch keeps the work and the playhead, and translates what was said before it.
    english.press("First", "Next update").sees(step=1).open("Dual form").settled()
    switch(english, "Language", "zh").sees("学习率", "第 1 次更新", "不是数值", points=61, step=1)
    expect(english.page.get_by_role("radio", name="对偶形式")).to_be_checked()
    english.press("撤销").sees(points=60)
    switch(chinese, "语言", "en").press("Last").sees("Learning rate", points=61)

    # The choice is kept, and a link opens in its reader's language.
    link = chinese.link()
    chinese.page.reload()
    chinese.sees("Learning rate", points=61)
    expect(chinese.page.locator("html")).to_have_attribute("lang", "en")
    visit(link, locale="zh-CN").sees("学习率", points=61)


def test_a_lecturer_follows_her_book_and_a_newcomer_opens_her_page(visit, tmp_path):
    user = visit(locale="zh-CN").sees(points=60).choose("数据", "李航书中的三个点").choose("教材", "李航：±1，b")
    user.press("结尾").sees("x₁ + x₂ − 3 = 0", "经 7 次更新后收敛").press("开头", "下一次更新").sees("误分类", step=1)
    user.go("课程").press("编写课程").choose("添加习题", "更新后的权值").sees("第 1 题，共 1 题").settled()
    (page := tmp_path / "作业.html").write_bytes(user.open("发给学生").download("离线网页（HTML）"))

    student = visit(page.as_uri(), locale="zh-CN", offline=True)
    for name, value in {"w₁": 3, "w₂": 3, "b": "－1"}.items():  # A Chinese keyboard types a full-width minus.
        student.write(student.board.get_by_role("textbox", name=name, exact=True), value)
    student.press("核对").sees("b 的变化方向反了")
    student.write(student.board.get_by_role("textbox", name="b", exact=True), "１")
    student.press("核对").sees("正确").press("观看训练", "结尾").sees("后收敛", step=7)


def test_a_student_checks_homework_and_then_brings_a_file(visit):
    user = visit(locale="zh-CN").sees(points=60).upload("3，3，1\n4，3，1\n1，1，-1", "作业.txt").sees(points=3)
    user.type("学习率", "0。5").open("更多").choose("顺序", "按原顺序").choose("初值", "手动输入")
    user.type("初值（w₁, w₂, b）", "0.1，-0.2，0").press("结尾").sees("0.6x₁ + 0.3x₂ − 1.5 = 0", steps=7)

    marks = "数学,语文,录取\n90,85,是\n40,35,否\n88,30,否\n45,92,否\n70,75,是\n80,80,否\n95,95,是\n"
    user.upload(marks.encode("gbk"), "成绩.csv").sees("“是”记为 +1", "不存在能分开这些点的直线", points=7)
    user.go("预测").upload("语文,数学\n35,31\n,50\n").settled()
    head, scored, lacking = user.download("下载预测结果（CSV）").decode("utf-8-sig").splitlines()
    assert (head, scored[:6], lacking) == ("语文,数学,预测类别,得分,备注", "35,31,", ",50,,,语文 缺失")
