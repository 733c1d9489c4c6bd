"""From the last answer to the verdict, in the first six labs."""
import statistics

from bench_labs import answers_for, right_answer
from common import home, report, timed_json

LABS = {
    "loop-interchange": 1,
    "matmul-loop-order": 3,
    "never-taken-branch": 3,
    "dependency-chains": 3,
    "dead-code": 3,
    "latency-staircase": 3,
}


def run():
    met = []
    for name, limit in LABS.items():
        with home(cold_cache=True) as (env, _):
            lab = next(each for each in timed_json(env, "list", "labs")[1] if each["id"] == name)
            cold, first = timed_json(env, "lab", "run", name, "--seed", 1)
            words = answers_for(lab, first, right_answer)
            warm = statistics.median(timed_json(env, "lab", "run", name, "--seed", 1, *words)[0] for _ in range(5))
        met.append(
            report(
                f"verdict in {name}; from cold",
                f"{warm:.2f} s; {cold:.1f} s",
                f"{limit} s; 10 s",
                warm <= limit and cold <= 10,
            )
        )
    return all(met)
