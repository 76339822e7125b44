#include "ui/pages/blind/blind_reading_dialog.h"

#include "core/base/wording.h"
#include "core/report/blind/blind_sheet.h"
#include "core/text/layout.h"
#include "ui/controls/card.h"
#include "ui/controls/controls.h"
#include "ui/documents/text_view.h"
#include "ui/pages/blind/blind_choices.h"

#include <QCheckBox>
#include <QScrollBar>
#include <QShortcut>

namespace ductus {
namespace {

QStringList namesOfChoices(const BlindMaterial& material)
{
    QStringList names;
    for (const BlindMaterial::Choice& choice : material.choices)
        names.append(shownChoice(choice.name));
    return names << tr("Cannot tell");
}

void showPlainText(TextView* view, const QString& text)
{
    view->showAnnotated({.text = text, .wrappingBreaks = wrappingBreaks(text)});
}

} // namespace

BlindReadingDialog::BlindReadingDialog(BlindMaterial material, BlindReading reading, QWidget* parent)
    : QDialog(parent), m_material(std::move(material)), m_reading(std::move(reading)),
      m_names(namesOfChoices(m_material)), m_progress(titleLabel({}, type_scale::headline)),
      m_given(plainLabel()), m_text(new TextView), m_exampleText(new TextView),
      m_exampleClass(comboBox({}, this, [this] { showExamples(); })), m_choices(new BlindChoices(m_names)),
      m_back(pushButton(tr("Previous"), this, [this] { showItem(m_item - 1); })),
      m_forward(pushButton(tr("Next"), this, [this] { showItem(m_item + 1); })),
      m_finish(primaryButton(tr("Finish and see the results"), this, [this] { accept(); })),
      m_question(new QWidget), m_ending(makeEnding())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Blind reading: %1").arg(m_reading.reader));
    m_progress->setObjectName("progress");
    m_progress->setWordWrap(false);
    m_given->setObjectName("given");
    m_text->setObjectName("blindText");
    m_text->setReflowing(true);

    QWidget* examples = makeExamples();
    auto* showsExamples = new QCheckBox(tr("E&xamples"));
    showsExamples->setToolTip(tr("Training texts of each class, none of which is in the sample"));
    connect(showsExamples, &QCheckBox::toggled, examples, &QWidget::setVisible);
    QBoxLayout* choices =
        column({plainLabel(fontMetrics().elidedText(m_material.target, Qt::ElideRight, m_choices->width())),
                m_choices});
    choices->setStretchFactor(m_choices, 1);
    QBoxLayout* panes = row({new Card(column({m_text})), examples, choices}, 0, cardGap);
    panes->setStretch(0, 1);
    panes->setStretch(1, 1);
    m_question->setLayout(panes);
    QPushButton* pause = pushButton(tr("Pause"), this, [this] { reject(); });
    const QString keys =
        m_choices->isTyped()
            ? tr("Type, then Enter, to answer; ? for “cannot tell”. Alt+← and Alt+→ go back and on.")
            : tr("A number key answers. ← and → go back and on.");
    QLabel* help = noteLabel(keys + ' ' + tr("Esc pauses; every answer is kept."), type_scale::small);
    QBoxLayout* footer = row({m_back, m_forward, help, pause}, 0, 10);
    footer->setStretchFactor(help, 1);
    QBoxLayout* layout = column(
        {row({m_progress, m_given, Stretch(), showsExamples}, 0, pageMargin), m_question, m_ending, footer},
        pageMargin, cardGap);
    layout->setStretchFactor(m_question, 1);
    layout->setStretchFactor(m_ending, 1);
    setLayout(layout);
    for (QPushButton* button : {m_back, m_forward, pause})
        button->setAutoDefault(false);

    const bool hasKnownTexts = !m_material.items[0].known.isEmpty();
    showsExamples->setChecked(m_material.needsExamples);
    showsExamples->setHidden(m_exampleClass->count() == 0);
    examples->setVisible(hasKnownTexts || (m_material.needsExamples && m_exampleClass->count() > 0));
    connect(m_choices, &BlindChoices::chosen, this, &BlindReadingDialog::answer);
    addKeys();
    resize(parent->window()->size() * 0.92);
    showExamples();
    showItem(firstUnanswered());
}

QWidget* BlindReadingDialog::makeExamples()
{
    m_exampleText->setObjectName("examples");
    m_exampleText->setAccessibleName(tr("Known texts"));
    m_exampleText->setReflowing(true);
    QStringList names;
    std::vector<int> choices;
    for (int choice = 0; choice < sizeOf(m_material.choices); ++choice) {
        // A view shows only so much at a time, so each example is an item.
        for (int example = 0; example < m_material.choices[choice].examples.size(); ++example) {
            names.append(m_names[choice] + " · " + formatCount(example + 1));
            choices.push_back(choice);
        }
    }
    setItems(m_exampleClass, names, {});
    for (int item = 0; item < names.size(); ++item)
        m_exampleClass->setItemData(item, choices[item]);
    connect(m_choices, &BlindChoices::highlighted, this, [this](int choice) {
        if (const int item = m_exampleClass->findData(choice); item >= 0) {
            m_exampleClass->setCurrentIndex(item);
            showExamples();
        }
    });
    auto* card = new Card(column(
        {row({labelFor(m_exampleClass, tr("&Known texts")), m_exampleClass, Stretch()}), m_exampleText}));
    m_exampleClass->setHidden(names.isEmpty());
    return card;
}

QWidget* BlindReadingDialog::makeEnding()
{
    QLabel* words = textLabel(tr("Finishing shows the labels, so your answers cannot be changed afterwards."));
    words->setAlignment(Qt::AlignCenter);
    return new Card(column({Stretch(), words, row({Stretch(), m_finish, Stretch()}), Stretch()}, 0, cardGap));
}

void BlindReadingDialog::addKeys()
{
    const auto add = [this](const QList<QKeySequence>& keys, const std::function<void()>& action) {
        (new QShortcut(keys[0], this, this, action))->setKeys(keys);
    };
    add({Qt::Key_Left, Qt::ALT | Qt::Key_Left, Qt::Key_Backspace}, [this] { showItem(m_item - 1); });
    add({Qt::Key_Right, Qt::ALT | Qt::Key_Right}, [this] { showItem(m_item + 1); });
    // The text scrolls while an answer is being typed, too.
    add({Qt::Key_PageUp},
        [this] { m_text->verticalScrollBar()->triggerAction(QScrollBar::SliderPageStepSub); });
    add({Qt::Key_PageDown},
        [this] { m_text->verticalScrollBar()->triggerAction(QScrollBar::SliderPageStepAdd); });
}

int BlindReadingDialog::firstUnanswered() const
{
    const auto isOpen = [&](const BlindMaterial::Item& item) {
        return m_reading.answers[item.place] == notYetRead;
    };
    return int(std::ranges::find_if(m_material.items, isOpen) - m_material.items.begin());
}

void BlindReadingDialog::showItem(int item)
{
    const int count = sizeOf(m_material.items);
    m_item = std::clamp(item, 0, firstUnanswered());
    m_question->setHidden(m_item == count);
    m_ending->setHidden(m_item < count);
    m_back->setEnabled(m_item > 0);
    m_forward->setEnabled(m_item < firstUnanswered());
    m_given->clear();
    m_finish->setEnabled(m_item == count); // Enter must not reach it from a text.
    if (m_item == count) {
        m_progress->setText(tr("Every text has an answer"));
        m_finish->setFocus();
        return;
    }
    const BlindMaterial::Item& shown = m_material.items[m_item];
    m_progress->setText(tr("Text %1 of %2").arg(formatCount(m_item + 1), formatCount(count)));
    if (const int label = m_reading.answers[shown.place]; label != notYetRead) {
        const auto choice = std::ranges::find(m_material.choices, label, &BlindMaterial::Choice::label);
        // A class that has since been merged into another is no choice any more.
        if (label == noAnswer || choice != m_material.choices.end())
            m_given->setText(tr("Your answer: %1").arg(m_names[choice - m_material.choices.begin()]));
    }
    showPlainText(m_text, shown.text);
    if (!shown.known.isEmpty())
        showPlainText(m_exampleText, shown.known);
    (m_choices->isTyped() ? static_cast<QWidget*>(m_choices) : m_text)->setFocus();
}

void BlindReadingDialog::showExamples()
{
    const int item = m_exampleClass->currentIndex();
    if (item < 0)
        return;
    const int choice = m_exampleClass->itemData(item).toInt();
    showPlainText(m_exampleText, m_material.choices[choice].examples[item - m_exampleClass->findData(choice)]);
}

void BlindReadingDialog::answer(int choice)
{
    if (m_item == sizeOf(m_material.items))
        return;
    m_reading.answers[m_material.items[m_item].place] =
        choice < sizeOf(m_material.choices) ? m_material.choices[choice].label : noAnswer;
    emit answered(m_reading);
    showItem(m_item + 1);
}

} // namespace ductus
