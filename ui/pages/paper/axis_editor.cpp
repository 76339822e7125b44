#include "ui/pages/paper/axis_editor.h"

#include "core/base/wording.h"
#include "ui/controls/controls.h"
#include "ui/pages/paper/text_field.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

namespace ductus {

AxisEditor::AxisEditor()
    : m_axis(comboBox({}, this, [this] { showChosen(true); })), m_title(new TextField), m_low(new TextField),
      m_high(new TextField)
{
    m_axis->setAccessibleName(tr("Axis"));
    m_axis->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_high->setAccessibleName(tr("End of the range"));
    for (TextField* end : {m_low, m_high}) {
        end->setPlaceholderText(tr("auto"));
        end->setToolTip(tr("A range grows if it would cut off a mark"));
    }
    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 0, 0, 0);
    form->addRow(titleLabel(tr("Axis")));
    form->addRow(m_axis);
    form->addRow(labelFor(m_title, tr("Axis title")), m_title);
    QBoxLayout* range = row({m_low, plainLabel("–"), m_high});
    range->setStretchFactor(m_low, 1);
    range->setStretchFactor(m_high, 1);
    form->addRow(labelFor(m_low, tr("Range", "axis")), range);

    connect(m_title, &TextField::typed, this, [this](const QString& title) {
        chosenEdit().title =
            title == m_axes[m_axis->currentIndex()].title ? std::nullopt : std::optional(title);
        emit changed(m_edits);
    });
    connect(m_low, &TextField::typed, this, [this](const QString& text) { takeEnd(&AxisEdit::low, text); });
    connect(m_high, &TextField::typed, this, [this](const QString& text) { takeEnd(&AxisEdit::high, text); });
}

void AxisEditor::showAxes(const Block& shown, const Block& plain, const BlockEdits& edits, bool forced)
{
    m_edits = edits.axes;
    m_axes.clear();
    m_keys.clear();
    if (std::holds_alternative<Figure>(shown)) {
        Figure figure = std::get<Figure>(restyled(shown, edits.numbers));
        for (const Axis* axis : axesIn(figure))
            m_axes.push_back(*axis);
        m_keys = keysOfAxes(std::get<Figure>(plain));
    }
    QStringList titles;
    std::ranges::transform(m_axes, std::back_inserter(titles), &Axis::title);
    setItems(m_axis, madeUnique(titles), m_axis->currentText());
    m_axis->setHidden(m_axes.size() < 2);
    setHidden(m_axes.empty());
    if (!m_axes.empty())
        showChosen(forced);
}

double AxisEditor::factor() const
{
    return m_axes[m_axis->currentIndex()].scale == Axis::Percent ? 100 : 1;
}

AxisEdit& AxisEditor::chosenEdit()
{
    const QString key = m_keys.value(m_axis->currentIndex());
    const auto edit = std::ranges::find(m_edits, key, &AxisEdit::key);
    return edit != m_edits.end() ? *edit : m_edits.emplace_back(AxisEdit{key});
}

void AxisEditor::showChosen(bool forced)
{
    const AxisEdit edit = chosenEdit();
    const auto textOf = [&](double end) {
        return isDefined(end) ? localeOf(programLanguage())
                                    .toString(end * factor(), 'g', 8)
                                    .remove(localeOf(programLanguage()).groupSeparator())
                              : QString();
    };
    m_title->showText(edit.title.value_or(m_axes[m_axis->currentIndex()].title), forced);
    m_low->showText(textOf(edit.low), forced);
    m_high->showText(textOf(edit.high), forced);
}

void AxisEditor::takeEnd(double AxisEdit::*end, const QString& text)
{
    bool isNumber = false;
    const double value = QString(text).replace(',', '.').replace(u'−', u'-').remove('%').toDouble(&isNumber);
    chosenEdit().*end = isNumber && std::abs(value) < 1e12 ? value / factor() : undefined;
    emit changed(m_edits);
}

} // namespace ductus
