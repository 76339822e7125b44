"""Tests the check of catalogues, on a tiny project of its own."""

import contextlib
import tempfile
import unittest
from pathlib import Path

import catalogues

SOURCE = 'tr("Wrote %1." " Use --out."); counted(n, "%n a", "%n as");'
WROTE = ('<message><source>Wrote %1. Use --out.</source>'
         '<translation>Scritto %1. Usa --out.</translation></message>')
PLURAL = ('<message numerus="yes"><source>%n as</source><translation>'
          '<numerusform>%n b</numerusform><numerusform>%n bi</numerusform>'
          '</translation></message>')


def faults(messages: str, source: str = SOURCE) -> list[str]:
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        Path('core').mkdir()
        Path('core/a.cpp').write_text(source)
        Path('it.ts').write_text(
            '<TS version="2.1" language="it_IT"><context><name>ductus</name>'
            f'{messages}</context></TS>')
        found = catalogues.faults(Path('it.ts'))
    return [fault.split(': ')[1] for fault in found]


class Check(unittest.TestCase):
    def test_passes_a_whole_catalogue(self) -> None:
        self.assertEqual(faults(WROTE + PLURAL), [])

    def test_names_each_fault(self) -> None:
        self.assertEqual(faults(WROTE), ['missing'])
        self.assertEqual(faults(WROTE + PLURAL, SOURCE[32:]), ['obsolete'])
        for old, new, fault in [
            ('<translation>S', '<translation type="unfinished">S',
             'unfinished'),
            ('%n bi', '', 'unfinished'),
            ('Scritto %1', 'Scritto %2', 'other placeholders'),
            ('%n b<', 'un b<', 'other placeholders'),
            ('Usa --out', 'Usa --uscita', 'other flags'),
        ]:
            self.assertEqual(
                faults((WROTE + PLURAL).replace(old, new)), [fault])


if __name__ == '__main__':
    unittest.main()
