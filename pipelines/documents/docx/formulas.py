"""A formula on one line, so that a fraction never reads like a product."""

from pipelines.documents.docx.markup import M, Node, W, local

# What goes before each part of a fraction, power, index or root.
_LEADS = {"den": "/", "sup": "^", "sub": "_", "lim": "_"}
_SIGNS = {"nary": ("chr", "∫"), "acc": ("chr", "^"), "rad": ("", "√"), "bar": ("", "¯")}


def formula_text(node: Node) -> str:
    name = local(node)
    if node.tag in (M + "t", W + "t"):
        return str(node.text or "")
    parts = [text for item in node if (text := formula_text(item))]
    if name == "d":
        return _setting(node, "begChr", "(") + _setting(node, "sepChr", "|").join(parts) + _setting(node, "endChr", ")")
    text = ("; " if name in ("m", "mr", "eqArr") else "").join(parts)
    if name in _SIGNS:
        return _setting(node, *_SIGNS[name]) + text
    is_bound = name in ("num", *_LEADS) or (name == "e" and local(node.getparent()) == "rad")
    if not is_bound or not text:
        return text
    return _LEADS.get(name, "") + (text if text.isalnum() else f"({text})")


def _setting(node: Node, name: str, default: str) -> str:
    found = node.find(f"{node.tag}Pr/{M}{name}") if name else None
    return default if found is None else str(found.get(M + "val", default))
