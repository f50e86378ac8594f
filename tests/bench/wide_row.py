"""One row of the wide table: one way in, timed on a small input, a large one, and ten times that."""

from collections.abc import Callable
from dataclasses import dataclass

from measure import Cost, judged, typical

# Ten times the input may cost this many times as much. The slack is for noise, and for caches that no longer hold it.
GROWTH_LIMIT = 12
# A quick run is noisy, so it is repeated until this many seconds are spent.
SECONDS_TO_SPEND = 0.6
MOST_RUNS = 5

HEADER = (
    f"| What | Sizes | Small | Large | Ten times large | Growth (at most {GROWTH_LIMIT}) |\n|---|---|---|---|---|---|"
)


@dataclass
class Row:
    what: str
    unit: str
    sizes: tuple[int, int, int]
    costs: tuple[Cost, Cost, Cost]

    @staticmethod
    def timed(what: str, unit: str, small: int, large: int, measure: Callable[[int], Cost]) -> "Row":
        """`measure` runs once on an input of the given size. It is called several times for a size."""
        costs = steady(measure, small), steady(measure, large), steady(measure, 10 * large)
        row = Row(what, unit, (small, large, 10 * large), costs)
        if row.growth > GROWTH_LIMIT:
            # The largest size mostly runs once, and one run may be disturbed. So more runs, in turns, decide a miss.
            rounds = [(measure(large), measure(10 * large)) for _ in range(MOST_RUNS)]
            row.costs = costs[0], typical([pair[0] for pair in rounds]), typical([pair[1] for pair in rounds])
        return row

    @property
    def growth(self) -> float:
        return self.costs[2].seconds / self.costs[1].seconds

    def __str__(self) -> str:
        sizes = " / ".join(f"{size:,}" for size in self.sizes)
        small, large, largest = self.costs
        times = f"{small.seconds:.3f} s | {large.seconds:.3f} s | {largest}"
        growth = f"{self.growth:.1f}, {judged(self.growth <= GROWTH_LIMIT)}"
        return f"| {self.what} | {sizes} {self.unit} | {times} | {growth} |"


def steady(measure: Callable[[int], Cost], size: int) -> Cost:
    costs = [measure(size)]
    while len(costs) < MOST_RUNS and sum(cost.seconds for cost in costs) < SECONDS_TO_SPEND:
        costs.append(measure(size))
    return typical(costs)
