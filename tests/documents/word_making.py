"""Word files that Word would open, written as short calls so that each test shows its own input."""

import re
from xml.sax.saxutils import escape

from tests.documents.making import W, zipped

_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006"
_DRAWING = "http://schemas.openxmlformats.org/drawingml/2006"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml"
SPACES = (
    f'xmlns:w="{W}" xmlns:r="{_OFFICE}/relationships" xmlns:m="{_OFFICE}/math" xmlns:a="{_DRAWING}/main" '
    f'xmlns:wp="{_DRAWING}/wordprocessingDrawing" xmlns:c="{_DRAWING}/chart" xmlns:v="urn:schemas-microsoft-com:vml" '
    'xmlns:o="urn:schemas-microsoft-com:office:office" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)
_ROOTS = {"header": "hdr", "footer": "ftr"}
DATE = "2026-01-05T09:00:00Z"


def word(*body: str, links: dict[str, str] | None = None, section: str = "", **parts: str) -> bytes:
    """`parts` are such as styles, footnotes or header. `links` gives each id an address, or else a picture's bytes."""
    files, related, types = {}, "", ""
    for kind, xml in parts.items():
        root = _ROOTS.get(kind, kind)
        files[f"word/{kind}.xml"] = f"<w:{root} {SPACES}>{xml}</w:{root}>"
        related += f'<Relationship Id="{kind}" Type="{_OFFICE}/relationships/{kind}" Target="{kind}.xml"/>'
        types += f'<Override PartName="/word/{kind}.xml" ContentType="{_TYPE}.{kind}+xml"/>'
        if kind in _ROOTS:
            section = f'<w:{kind}Reference w:type="default" r:id="{kind}"/>{section}'
    for name, target in (links or {}).items():
        if target.startswith("https:"):
            where = f'Type="{_OFFICE}/relationships/hyperlink" Target="{target}" TargetMode="External"'
        else:
            files[f"word/media/{name}.png"] = target
            where = f'Type="{_OFFICE}/relationships/image" Target="media/{name}.png"'
        related += f'<Relationship Id="{name}" {where}/>'
    content = f"{_blocks(body)}<w:sectPr>{section}</w:sectPr>"
    return zipped(
        {
            "[Content_Types].xml": f'<Types xmlns="{_PACKAGE}/content-types">'
            '<Default Extension="png" ContentType="image/png"/>'
            '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
            f'<Override PartName="/word/document.xml" ContentType="{_TYPE}.document.main+xml"/>{types}</Types>',
            "_rels/.rels": f'<Relationships xmlns="{_PACKAGE}/relationships"><Relationship Id="main" '
            f'Type="{_OFFICE}/relationships/officeDocument" Target="word/document.xml"/></Relationships>',
            "word/_rels/document.xml.rels": f'<Relationships xmlns="{_PACKAGE}/relationships">{related}'
            "</Relationships>",
            "word/document.xml": f"<w:document {SPACES}><w:body>{content}</w:body></w:document>",
            **files,
        }
    )


def run(text: str, look: str = "") -> str:
    inside = text if text.startswith("<") else f'<w:t xml:space="preserve">{escape(text)}</w:t>'
    return f"<w:r>{look and f'<w:rPr>{look}</w:rPr>'}{inside}</w:r>"


def p(*pieces: str, layout: str = "") -> str:
    """A piece is XML if it begins with <, and otherwise words."""
    return f"<w:p>{layout and f'<w:pPr>{layout}</w:pPr>'}{_inline(pieces)}</w:p>"


def item(*pieces: str, level: int = 0, of: int = 1, mark: str = "") -> str:
    """A paragraph in an automatic list. `mark` is "ins" or "del" if its paragraph mark is tracked."""
    place = f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{of}"/></w:numPr>'
    return p(*pieces, layout=place + (mark and f"<w:rPr>{tracked(mark)}</w:rPr>"))


def level(index: int, pattern: str, number_format: str = "decimal", start: int = 1, more: str = "") -> str:
    return (
        f'<w:lvl w:ilvl="{index}"><w:start w:val="{start}"/><w:numFmt w:val="{number_format}"/>{more}'
        f'<w:lvlText w:val="{pattern}"/></w:lvl>'
    )


def lists(*levels: str, overrides: tuple[str, ...] = ("",)) -> str:
    """One family, and a list of it for each override, numbered from 1."""
    return f'<w:abstractNum w:abstractNumId="0">{"".join(levels)}</w:abstractNum>' + "".join(
        f'<w:num w:numId="{name}"><w:abstractNumId w:val="0"/>{override}</w:num>'
        for name, override in enumerate(overrides, 1)
    )


CLAUSES = lists(level(0, "%1."), level(1, "%1.%2"), level(2, "(%3)", "lowerLetter"))


def style(name: str, layout: str = "", look: str = "", base: str = "") -> str:
    base = base and f'<w:basedOn w:val="{base}"/>'
    return (
        f'<w:style w:type="paragraph" w:styleId="{name}"><w:name w:val="{name}"/>{base}'
        f"<w:pPr>{layout}</w:pPr><w:rPr>{look}</w:rPr></w:style>"
    )


def styled(name: str, *pieces: str) -> str:
    return p(*pieces, layout=f'<w:pStyle w:val="{name}"/>')


def table(*rows: list[str]) -> str:
    grid = '<w:gridCol w:w="2000"/>' * max(map(len, rows))
    cells = ("".join(f"<w:tc>{_blocks([cell])}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl><w:tblPr/><w:tblGrid>{grid}</w:tblGrid>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def tracked(kind: str, *pieces: str, author: str = "Ann", date: str = DATE) -> str:
    inside = _inline(pieces)
    inside = re.sub(r"(</?w:)t\b", r"\1delText", inside) if kind == "del" else inside
    return f'<w:{kind} w:id="900" w:author="{author}" w:date="{date}">{inside}</w:{kind}>'


def field(code: str, shown: str) -> str:
    begin, middle, end = (run(f'<w:fldChar w:fldCharType="{kind}"/>') for kind in ("begin", "separate", "end"))
    return begin + run(f"<w:instrText>{escape(code)}</w:instrText>") + middle + run(shown) + end


def cite(number: int, kind: str = "footnote") -> str:
    return run(f'<w:{kind}Reference w:id="{number}"/>')


def note(number: int, *pieces: str, kind: str = "footnote") -> str:
    return f'<w:{kind} w:id="{number}">{p(run(f"<w:{kind}Ref/>"), *pieces)}</w:{kind}>'


def commented(number: int, *pieces: str) -> str:
    start, end = (f'<w:commentRange{edge} w:id="{number}"/>' for edge in ("Start", "End"))
    return start + _inline(pieces) + end + run(f'<w:commentReference w:id="{number}"/>')


def comment(number: int, text: str, author: str = "Ann") -> str:
    return f'<w:comment w:id="{number}" w:author="{author}">{p(text)}</w:comment>'


def link(name: str, *pieces: str) -> str:
    return f'<w:hyperlink r:id="{name}">{_inline(pieces)}</w:hyperlink>'


def control(content: str, settings: str = "") -> str:
    return f"<w:sdt><w:sdtPr>{settings}</w:sdtPr><w:sdtContent>{content}</w:sdtContent></w:sdt>"


def drawing(content: str) -> str:
    return run(
        '<w:drawing><wp:inline><wp:extent cx="90000" cy="90000"/><wp:docPr id="1" name="Drawing"/>'
        f'<a:graphic><a:graphicData uri="urn:drawing">{content}</a:graphicData></a:graphic></wp:inline></w:drawing>'
    )


def picture(name: str) -> str:
    return drawing(f'<a:blip r:embed="{name}"/>')


def box(*blocks: str) -> str:
    content = f"<w:txbxContent>{_blocks(blocks)}</w:txbxContent>"
    return run(f'<w:pict><v:shape style="width:200pt;height:40pt"><v:textbox>{content}</v:textbox></v:shape></w:pict>')


def watermark(words: str) -> str:
    return run(f'<w:pict><v:shape><v:textpath string="{words}"/></v:shape></w:pict>')


def formula(text: str) -> str:
    return f"<m:oMath>{text if text.startswith('<') else f'<m:r><m:t>{text}</m:t></m:r>'}</m:oMath>"


def _inline(pieces: tuple[str, ...]) -> str:
    return "".join(piece if piece.startswith("<") else run(piece) for piece in pieces)


def _blocks(blocks: list[str] | tuple[str, ...]) -> str:
    return "".join(block if block.startswith("<") else p(block) for block in blocks)
