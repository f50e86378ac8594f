"""Spells the types, bounds and signatures of rustdoc's JSON much as Rust does."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

Json = Any


def variant(value: Json) -> tuple[str, Json]:
    """The name and the content of one of rustdoc's enums."""
    return (value, None) if isinstance(value, str) else next(iter(value.items()))


def within(brackets: str, parts: Iterable[str]) -> str:
    return brackets[0] + ", ".join(parts) + brackets[1]


@dataclass(frozen=True)
class Speller:
    # The name of an item, by its id.
    name: Callable[[int], str]

    def type(self, ty: Json) -> str:
        match variant(ty):
            case "resolved_path", path:
                return self.path(path)
            case "generic" | "primitive", name:
                return str(name)
            case "tuple", items:
                return within("()", map(self.type, items))
            case "slice", item:
                return f"[{self.type(item)}]"
            case "array", array:
                return f"[{self.type(array['type'])}; {array['len']}]"
            case "borrowed_ref", it:
                lifetime = f"{it['lifetime']} " if it["lifetime"] else ""
                return f"&{lifetime}{'mut ' * it['is_mutable']}{self.type(it['type'])}"
            case "impl_trait", bounds:
                return f"impl {self.bounds(bounds)}"
            case "dyn_trait", it:
                return "dyn " + " + ".join(self.path(each["trait"]) for each in it["traits"])
            case "function_pointer", it:
                return f"fn{self.signature(it['sig'])}"
            case "qualified_path", it:
                trait = f" as {self.path(it['trait'])}" if it["trait"] else ""
                return f"<{self.type(it['self_type'])}{trait}>::{it['name']}"
        raise ValueError(f"a type of an unknown form: {ty}")

    def path(self, path: Json) -> str:
        return self.name(path["id"]) + self.arguments(path["args"])

    def arguments(self, arguments: Json) -> str:
        if arguments is None:
            return ""
        form, it = variant(arguments)
        if form == "parenthesized":
            return within("()", map(self.type, it["inputs"])) + self.output(it["output"])
        parts = [self.term(each) for each in it["args"]]
        for constraint in it["constraints"]:
            form, value = variant(constraint["binding"])
            parts.append(
                constraint["name"] + (f" = {self.term(value)}" if form == "equality" else f": {self.bounds(value)}")
            )
        return within("<>", parts) if parts else ""

    def term(self, term: Json) -> str:
        form, it = variant(term)
        return self.type(it) if form == "type" else str(it["expr"] if isinstance(it, dict) else it)

    def bounds(self, bounds: Json) -> str:
        def spelled(bound: Json) -> str:
            form, it = variant(bound)
            if form == "trait_bound":
                return ("?" if it["modifier"] == "maybe" else "") + self.path(it["trait"])
            return str(it)

        return " + ".join(sorted(map(spelled, bounds)))

    def output(self, ty: Json) -> str:
        return f" -> {self.type(ty)}" if ty else ""

    def signature(self, signature: Json) -> str:
        """Without the names of arguments, which no caller can tell, except that of a receiver."""
        inputs = ("self: " * (name == "self") + self.type(ty) for name, ty in signature["inputs"])
        return within("()", inputs) + self.output(signature["output"])

    def generics(self, generics: Json) -> tuple[str, str]:
        """The parameters and a `where` clause with every bound, wherever it was written."""
        parameters, bounds = [], []
        for parameter in generics["params"]:
            name, (form, it) = parameter["name"], variant(parameter["kind"])
            if form == "const":
                parameters.append(f"const {name}: {self.type(it['type'])}")
            elif form == "lifetime":
                parameters.append(name)
            elif not it["is_synthetic"]:
                parameters.append(name + (f" = {self.type(it['default'])}" if it["default"] else ""))
                bounds += [f"{name}: {self.bounds([bound])}" for bound in it["bounds"]]
        for form, it in map(variant, generics["where_predicates"]):
            if form == "bound_predicate":
                bounds += [f"{self.type(it['type'])}: {self.bounds([bound])}" for bound in it["bounds"]]
        return within("<>", parameters) if parameters else "", f" where {', '.join(sorted(bounds))}" if bounds else ""
