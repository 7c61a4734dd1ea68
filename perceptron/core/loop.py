"""The training loop: find the next mistake, and step towards it. A module in `rules/` supplies those two things.

numba compiles this very code. To step through it in a debugger instead, set NUMBA_DISABLE_JIT=1.
`uint64` changes no value: it only tells numba that an index is not negative.
"""

from perceptron.core.arrays import Floats
from perceptron.core.log import CONVERGED, ON_TARGET, OUT_OF_UPDATES, RUNNING, Counts, Log
from perceptron.core.primitives import uint64
from perceptron.core.problem import Problem, Rule
from perceptron.core.randomness import shuffle


def learn(rule: Rule, w: Floats, problem: Problem, log: Log, so_far: Counts, last_pass: int) -> tuple[int, ...]:
    """Train `w` in place, up to `last_pass` through the rows. Returns why it stopped, and the counts to go on from."""
    passes, updates, mistakes = so_far
    n = len(problem.order)

    while passes < last_pass:
        if problem.shuffled:
            shuffle(problem.order, problem.seed, passes)
        updates_before, place = updates, 0
        last_update = min(problem.max_updates, updates + problem.updates_per_pass)
        while place < n and updates < last_update:
            place = rule.next_below(problem.mistake, w, problem, place, n, mistakes)
            if place == n:
                break

            if problem.batch_size == 1:
                log.rows[uint64(mistakes)] = problem.order[uint64(place)]
                rule.step(w, problem, log, uint64(mistakes))
                place, updates, mistakes = place + 1, updates + 1, mistakes + 1
                continue
            # The rest of this mistake's batch is scored with the same weights.
            first, batch_end = mistakes, min(place - place % problem.batch_size + problem.batch_size, n)
            while place < batch_end:
                log.rows[uint64(mistakes)] = problem.order[uint64(place)]
                mistakes += 1
                place = rule.next_below(problem.mistake, w, problem, place + 1, batch_end, first)
            for k in range(first, mistakes):
                rule.step(w, problem, log, uint64(k))
            log.update_ends[updates] = mistakes
            updates += 1

        log.epoch_ends[passes] = updates
        passes += 1
        if updates == updates_before:
            return CONVERGED, passes, updates, mistakes
        if updates == problem.max_updates:
            return OUT_OF_UPDATES, passes, updates, mistakes
        if meets_target(rule, w, problem, passes, mistakes):
            return ON_TARGET, passes, updates, mistakes
    return RUNNING, passes, updates, mistakes


def meets_target(rule: Rule, w: Floats, problem: Problem, passes: int, steps: int) -> bool:
    """Has an epoch just ended with few enough wrong predictions for training to stop?"""
    n, place = len(problem.order), -1
    if problem.allowed_errors < 0 or passes % problem.passes_per_epoch:
        return False
    for _ in range(problem.allowed_errors + 1):
        place = rule.next_below(problem.error, w, problem, place + 1, n, steps)
        if place == n:
            return True
    return False
