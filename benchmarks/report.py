"""Prints each figure beside its target."""


class Report:
    def __init__(self):
        self.missed = 0

    def note(self, what, detail):
        print(f"       {what}: {detail}", flush=True)

    def check(self, what, met, detail):
        self.missed += not met
        print(f"{'ok    ' if met else 'MISSED'} {what}: {detail}", flush=True)

    def at_most(self, what, value, most, unit=""):
        self.check(what, value <= most, f"{round(value, 3):g}{unit} (at most {most}{unit})")

    def ratio(self, what, value, base, most, unit="ms"):
        detail = f"{value / base:.2f} times (at most {most}); {value:.2f} against {base:.2f} {unit}"
        self.check(what, value / base <= most, detail)
