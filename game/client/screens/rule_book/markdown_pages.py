"""Reads Markdown into the pages of a rule book."""

from collections.abc import Iterator
from dataclasses import replace

import yaml
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from game.client.screens.rule_book.pages import (
    Block,
    Gallery,
    Heading,
    Note,
    Page,
    Paragraph,
    Table,
    TableCell,
)

_PARSER = MarkdownIt().enable("table").disable("code")


def pages_in(markdown: str) -> list[Page]:
    """Each `##` begins a page, or goes on with an earlier one of the same title."""
    pages: list[Page] = []
    for node in Node(_PARSER.parse(markdown)).children:
        titles = [it.title for it in pages]
        if node.type == "heading" and node.tag == "h2":
            page = Page(_text(node))
            if page.title in titles:
                page = pages[titles.index(page.title)]
            else:
                pages.append(page)
        elif node.type == "html_block":
            about = yaml.safe_load(f"{{{node.content.strip()[4:-3]}}}")
            page.picture, page.steps = about["picture"], about.get("steps", ())
            if "after" in about:
                pages.insert(titles.index(about["after"]) + 1, pages.pop())
        else:
            page.blocks += _blocks(node)
    return pages


def _blocks(node: Node) -> Iterator[Block]:
    if node.type == "heading":
        yield Heading(_text(node))
    elif node.type == "table":
        head, *rows = ([_cell(it) for it in row.children] for row in _all(node, "tr"))
        yield Table(head, rows)
    elif node.type == "blockquote":
        first, *rest = (it for child in node.children for it in _paragraphs(child))
        name, _, text = first.text.partition(":")
        yield Note(name, [replace(first, text=text.strip())] * bool(text) + rest)
    elif pictures := _all(node, "image"):
        yield Gallery([_cell(it) for it in pictures])
    else:
        yield from _paragraphs(node)


def _paragraphs(node: Node) -> Iterator[Paragraph]:
    for item in _all(node, "list_item") or [node]:
        dice = tuple(int(it.content) for it in item.walk() if _is_die(it))
        bullet = "" if item is node else f"{item.info}." if item.info else "\N{BULLET}"
        yield Paragraph(_text(item), dice, bullet)


def _cell(node: Node) -> TableCell:
    text = _text(node)
    if pictures := _all(node, "image"):
        return TableCell(text, str(pictures[0].attrs["src"]))
    bold = "".join(map(_text, _all(node, "strong")))
    if bold and text.startswith(bold):
        return TableCell(text.removeprefix(bold).strip(), stressed=bold)
    return TableCell(text)


def _text(node: Node) -> str:
    if node.children:
        return "".join(map(_text, node.children))
    return " " if node.type == "softbreak" else "{}" if _is_die(node) else node.content


def _is_die(node: Node) -> bool:
    return node.type == "code_inline" and node.content.isdigit()


def _all(node: Node, kind: str) -> list[Node]:
    return [it for it in node.walk() if it.type == kind]
