"""DirectXMath's C++ structs, from the fields of the C types."""

import re
from dataclasses import dataclass

from .text import call

MEMBER = "    VM_XM_MEMBER "
VOLUMES = {
    "vm_sphere": "BoundingSphere",
    "vm_box": "BoundingBox",
    "vm_obox": "BoundingOrientedBox",
    "vm_frustum": "BoundingFrustum",
}
RENAMED_TYPES = VOLUMES | {
    "vm_real": "float",
    "vm_bool": "bool",
    "vm_vec": "XMVECTOR",
    "vm_mat": "XMMATRIX",
    "vm_half": "HALF",
    "vm_containment": "ContainmentType",
    "vm_plane_side": "PlaneIntersectionType",
}
RENAMED_FIELDS = {"near_z": "Near", "far_z": "Far"}
# What a volume's default constructor gives each field.
DEFAULTS = {
    "center": "0, 0, 0",
    "origin": "0, 0, 0",
    "radius": "1",
    "extents": "1, 1, 1",
    "orientation": "0, 0, 0, 1",
    "right_slope": "1",
    "left_slope": "-1",
    "top_slope": "1",
    "bottom_slope": "-1",
    "near_z": "0",
    "far_z": "1",
}


def cpp_type(c_type: str) -> str:
    if c_type.startswith("vm_"):
        return RENAMED_TYPES.get(c_type, "XM" + c_type.removeprefix("vm_").upper())
    return c_type


@dataclass(frozen=True)
class Field:
    type: str
    name: str
    bits: int = 0

    def __str__(self) -> str:
        return f"{self.type} {self.name}" + (f" : {self.bits}" if self.bits else "")

    @property
    def argument(self) -> str:
        """What a constructor calls it."""
        return f"m{self.name[1:]}" if self.name.startswith("_") else f"_{self.name}"


def fields_of(body: str) -> list[Field]:
    declarations = re.findall(r"(\w+) ([^;]+);", re.sub(r"VM_ALIGNAS\(\d+\)|VM_NAMELESS struct \{|\};", "", body))
    return [
        Field(cpp_type(c_type), name, int(bits or 0))
        for c_type, names in declarations
        for name, _, bits in (text.strip().partition(" : ") for text in names.split(","))
    ]


def member(signature: str, body: str) -> str:
    return f"{MEMBER}{signature} noexcept {{ {body} }}\n"


def constructor(opening: str, parameters: list[str], initialisers: list[str]) -> str:
    return call(f"{MEMBER}{opening}(", parameters, ") noexcept") + call("        : ", initialisers, " {}")


def struct(name: str, head: str, *parts: str) -> str:
    return f"/** {name} */\nstruct {head} {{\n{''.join(parts)}}};\n"


def overlay(fields: list[Field], *others: str) -> str:
    named = "".join(f"            {field};\n" for field in fields)
    rest = "".join(f"        {other};\n" for other in others)
    return f"    VM_NAMELESS union {{\n        struct {{\n{named}        }};\n{rest}    }};\n\n"


def from_fields(name: str, fields: list[Field]) -> str:
    """The constructors from each field's value, and from an array of them."""
    arguments = [f"{f.type} {f.argument}" for f in fields]
    return constructor(f"constexpr {name}", arguments, [f"{f.name}({f.argument})" for f in fields]) + constructor(
        f"constexpr explicit {name}",
        [f"const {fields[0].type} *values"],
        [f"{f.name}(values[{i}])" for i, f in enumerate(fields)],
    )


def comparisons(name: str, fields: list[Field]) -> str:
    """Templates, so that the operators that a program wrote for itself before C++20 still win."""
    *names, last = [field.name for field in fields]
    opening = f"    template <class = void> VM_XM_MEMBER constexpr {{}}(const {name} &other) const noexcept\n    {{{{\n"
    equal = "".join(f"{n} == other.{n}\n            && " for n in names)
    order = "".join(f"{n} != other.{n} ? {n} <=> other.{n}\n            : " for n in names)
    return (
        "#ifdef __cpp_impl_three_way_comparison\n"
        f"{opening.format('bool operator==')}        return {equal}{last} == other.{last};\n    }}\n"
        f"{opening.format('auto operator<=>')}        return {order}{last} <=> other.{last};\n    }}\n"
        "#endif\n"
    )


def storage_fields(body: str) -> tuple[list[Field], list[int]]:
    """The fields, and a matrix's rows and columns."""
    shape = [int(size) for size in re.findall(r"\[(\d)\]", body)]
    if not shape:
        return fields_of(body), shape
    return [Field("float", f"_{r + 1}{c + 1}") for r in range(shape[0]) for c in range(shape[1])], shape


def storage(c_type: str, body: str) -> str:
    name = cpp_type(c_type)
    fields, shape = storage_fields(body)
    default = f"    {name}() = default;\n"
    if "VM_ALIGNAS" in body:
        # Inherited constructors would lose VM_XM_MEMBER.
        base, arguments = name.removesuffix("A"), [f.argument for f in fields]
        each = call(f"{MEMBER}constexpr {name}(", [f"float {a}" for a in arguments], ") noexcept")
        each += call(f"        : {base}(", arguments, ") {}")
        array = constructor(f"constexpr explicit {name}", ["const float *values"], [f"{base}(values)"])
        return struct(c_type, f"alignas(16) {name} : {base}", default, each, array)
    data, entries = "".join(f"    {field};\n" for field in fields) + "\n", ""
    if shape:
        flat = [f"float f[{len(fields)}]"] if shape[0] != shape[1] else []
        data = overlay(fields, f"float m[{shape[0]}][{shape[1]}]", *flat)
        entries = member("float operator()(size_t row, size_t column) const", "return m[row][column];")
        entries += member("float &operator()(size_t row, size_t column)", "return m[row][column];")
    return struct(c_type, name, data, default, from_fields(name, fields), entries, comparisons(name, fields))


def from_floats(c_type: str, fields: list[Field]) -> str:
    """The constructors that store floats. A field of one bit comes as a bool."""
    name = cpp_type(c_type)
    components = "xyz" if "float3" in c_type else "rgba" if c_type == "vm_color" else "xyzw"[: len(fields)]
    flag = ["bool _w"] if fields[-1].bits == 1 else []
    floats = [f"_{c}" for c in components[: len(components) - len(flag)]]
    vector = ", ".join([*floats, "_w ? 1.0F : 0.0F"] if flag else [*floats, "0", "0"][:4])
    store = f"vm_store_{c_type.removeprefix('vm_')}(reinterpret_cast<{c_type} *>(this), vm_vec_set({vector}));"
    loaded = [f"values[{i}]" for i in range(len(floats))] + ["_w"] * len(flag)
    each = call(f"{MEMBER}{name}(", [*(f"float {f}" for f in floats), *flag], f") noexcept : {name}()")
    array = constructor(f"explicit {name}", ["const float *values", *flag], [f"{name}({', '.join(loaded)})"])
    return f"{each}    {{\n        {store}\n    }}\n{array}"


def from_small_fields(name: str, fields: list[Field]) -> str:
    """from_fields() for bit fields that each fit a byte."""
    flag = ["bool _w"] if fields[-1].bits == 1 else []
    numbers = fields[: len(fields) - len(flag)]
    masked = [f"{f.name}({f.argument} & {(1 << f.bits) - 1})" for f in numbers] + ["w(_w)"] * len(flag)
    loaded = ", ".join([f"values[{i}]" for i in range(len(numbers))] + ["_w"] * len(flag))
    each = constructor(f"constexpr {name}", [*(f"uint8_t {f.argument}" for f in numbers), *flag], masked)
    return each + constructor(f"constexpr explicit {name}", ["const uint8_t *values", *flag], [f"{name}({loaded})"])


def packed(c_type: str, body: str) -> str:
    name = cpp_type(c_type)
    *fields, whole = fields_of(body)
    is_color = c_type == "vm_color"
    explicit = "" if is_color else "explicit "
    members = [
        f"    {name}() = default;\n",
        constructor(f"constexpr {explicit}{name}", [f"{whole.type} packed"], [f"{whole.name}(packed)"]),
        from_floats(c_type, fields),
        member(f"{name} &operator=({whole.type} packed)", f"{whole.name} = packed; return *this;"),
    ]
    if fields[0].bits or is_color:
        # These compare as that integer.
        members.append(member(f"constexpr operator {whole.type}() const", f"return {whole.name};"))
        members.append(from_small_fields(name, fields) if whole.type == "uint16_t" else "")
    else:
        members += [from_fields(name, fields), comparisons(name, fields)]
    aligned = "alignas(8) " if "VM_ALIGNAS" in body else ""
    return struct(c_type, aligned + name, overlay(fields, str(whole)), *members)


def volume(c_type: str, body: str, methods: str) -> str:
    name, fields = cpp_type(c_type), fields_of(body)
    names = [RENAMED_FIELDS.get(f.name, f.name.title().replace("_", "")) for f in fields]
    pairs = list(zip(names, fields, strict=True))
    data = (
        ""
        if c_type == "vm_sphere"
        else f"    static constexpr size_t CORNER_COUNT = {c_type.upper()}_CORNER_COUNT;\n\n"
    )
    data += "".join(f"    {f.type} {n};\n" for n, f in pairs) + "\n"
    parameters = [f"float _{f.name}" if f.type == "float" else f"const {f.type} &_{f.name}" for f in fields]
    constructors = constructor(f"constexpr {name}", [], [f"{n}({DEFAULTS[f.name]})" for n, f in pairs])
    constructors += constructor(f"constexpr {name}", parameters, [f"{n}(_{f.name})" for n, f in pairs])
    if c_type == "vm_frustum":
        signature = f"{name}(CXMMATRIX projection, bool right_handed = false)"
        constructors += member(signature, "CreateFromMatrix(*this, projection, right_handed);")
    return struct(c_type, name, data, constructors, "\n", methods)
