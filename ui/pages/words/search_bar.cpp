#include "ui/pages/words/search_bar.h"

#include "ui/controls/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace ductus {

SearchBar::SearchBar()
    : m_edit(new QLineEdit), m_kind(comboBox({tr("Words"), tr("Regex")}, this, [this] { announceChange(); })),
      m_case(new QCheckBox(tr("Match case"))), m_accents(new QCheckBox(tr("Match accents")))
{
    m_edit->setAccessibleName(tr("Search"));
    m_edit->setPlaceholderText(tr("Search: a word, a phrase, wild*"));
    m_edit->setClearButtonEnabled(true);
    m_kind->setAccessibleName(tr("Kind of pattern"));
    m_kind->setToolTip(
        tooltipText(tr("Words: whole words in a row; * is any letters and ? is one.\nWith layers: [lemma=be] "
                       "[tag=ADJ] [relation=obj].\nRegex: an ICU regular expression.")));
    m_accents->setChecked(true);
    QBoxLayout* layout = row({m_edit, m_kind, m_case, m_accents});
    layout->setStretch(0, 1);
    setLayout(layout);
    setFocusProxy(m_edit);

    m_pause.setSingleShot(true);
    m_pause.setInterval(350);
    connect(m_edit, &QLineEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(m_edit, &QLineEdit::returnPressed, this, &SearchBar::announceChange);
    connect(&m_pause, &QTimer::timeout, this, &SearchBar::announceChange);
    for (const QCheckBox* option : {m_case, m_accents})
        connect(option, &QCheckBox::toggled, this, &SearchBar::announceChange);
}

Pattern SearchBar::pattern() const
{
    const bool regex = m_kind->currentIndex() == 1;
    return {regex ? m_edit->text() : m_edit->text().trimmed(), regex ? Pattern::Regex : Pattern::Words,
            m_case->isChecked(), m_accents->isChecked()};
}

void SearchBar::setText(const QString& text)
{
    m_edit->setText(text);
    announceChange();
}

void SearchBar::clear()
{
    m_edit->clear();
    m_pause.stop();
}

void SearchBar::announceChange()
{
    m_pause.stop();
    emit changed();
}

} // namespace ductus
