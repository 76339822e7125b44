"""Updates or checks the Qt Linguist catalogues. Run scripts/translations.

lupdate files each tr() under its class, and cannot place a free one. Ductus
has one context, so lupdate is handed the texts in macros that name it.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

TEXT = r'(?:"(?:[^"\\\n]|\\.)*"\s*)+'
MARKED = re.compile(
    rf'\b(?:tr|QT_TR_NOOP)\(\s*({TEXT})(?:,\s*({TEXT}))?\)'
    rf'|{TEXT},\s*((?="[^"]*%n\b){TEXT})\)')
UNCOUNTED = re.compile(r'\btr\(\s*"[^"]*%n\b')
PLACEHOLDER = re.compile(r'%(?:\d+|n\b)')
FLAG = re.compile(r'(?<![\w-])--[a-z][a-z-]*')

Key = tuple[str, str, bool]


def macros_of_code(path: Path) -> Iterator[str]:
    code = re.sub(r'(?m)^\s*//.*', '', path.read_text(encoding='utf-8'))
    if UNCOUNTED.search(code):
        sys.exit(f'{path}: a text with %n belongs in counted()')
    for text, sense, plural in MARKED.findall(code):
        if plural:
            yield f'QT_TRANSLATE_N_NOOP("ductus", {plural})'
        elif sense:
            yield f'QT_TRANSLATE_NOOP3("ductus", {text}, {sense})'
        else:
            yield f'QT_TRANSLATE_NOOP("ductus", {text})'


def macros_of_resource(path: Path) -> Iterator[str]:
    """A recipe's description, and the names of word classes."""
    table = tomllib.loads(path.read_text(encoding='utf-8'))
    texts = [each['name'] for each in table.get('class', [])]
    if 'description' in table:
        texts.append(table['description'])
    for text in texts:
        literal = json.dumps(text, ensure_ascii=False)
        yield f'QT_TRANSLATE_NOOP("ductus", {literal})'


def update(catalogue: Path) -> None:
    macros: list[str] = []
    for folder in ('core', 'ui', 'app'):
        for path in sorted(Path(folder).rglob('*')):
            if path.suffix in ('.cpp', '.h'):
                macros += macros_of_code(path)
    for path in sorted(Path('resources').rglob('*.toml')):
        macros += macros_of_resource(path)
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, 'texts.cpp')
        source.write_text(';\n'.join(macros) + ';\n', encoding='utf-8')
        subprocess.run(
            ['lupdate', '-silent', '-locations', 'none', '-no-obsolete',
             str(source), '-ts', str(catalogue)],
            check=True)


def messages(catalogue: Path) -> dict[Key, ElementTree.Element]:
    """The translations, by source text, sense and whether it is counted."""
    return {
        (message.findtext('source', ''), message.findtext('comment', ''),
         message.get('numerus') == 'yes'): message.findall('translation')[0]
        for message in ElementTree.parse(catalogue).iter('message')}


def fault_of(source: str, translation: ElementTree.Element) -> str:
    """Empty if there is none. The window looks for flags in messages."""
    forms = [each.text or '' for each in list(translation) or [translation]]
    if translation.get('type') or not all(forms):
        return translation.get('type', 'unfinished')
    for name, pattern in (('placeholders', PLACEHOLDER), ('flags', FLAG)):
        wanted = set(pattern.findall(source))
        if any(set(pattern.findall(form)) != wanted for form in forms):
            return f'other {name}'
    return ''


def faults(catalogue: Path) -> list[str]:
    with tempfile.TemporaryDirectory() as scratch:
        updated = Path(shutil.copy(catalogue, scratch))
        update(updated)
        needed = messages(updated)
    present = messages(catalogue)
    found = [('missing', key) for key in needed if key not in present]
    found += [
        (fault_of(key[0], translation) if key in needed else 'obsolete', key)
        for key, translation in present.items()]
    return [f'{catalogue}: {fault}: {key[0]}' for fault, key in found if fault]


def main() -> None:
    if sys.argv[1:] not in ([], ['--check']):
        sys.exit('Usage: scripts/translations [--check]')
    for catalogue in sorted(Path('translations').glob('*.ts')):
        if not sys.argv[1:]:
            update(catalogue)
        elif found := faults(catalogue):
            sys.exit('\n'.join([*found, 'See docs/window.md#languages.']))


if __name__ == '__main__':
    main()
