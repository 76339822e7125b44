#include "ui/pages/paper/pin_editor.h"

#include "core/base/wording.h"
#include "core/paper/added_systems.h"
#include "ui/controls/controls.h"
#include "ui/figures/export.h"
#include "ui/pages/paper/arrangement_list.h"
#include "ui/pages/paper/axis_editor.h"
#include "ui/pages/paper/text_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace ductus {
namespace {

/// Its lowest value stands for `none`.
template <typename Box, typename Value>
Box* optionalNumberBox(Value lowest, Value highest, const QString& none)
{
    auto* box = new Box;
    box->setRange(lowest, highest);
    box->setSpecialValueText(none);
    box->setKeyboardTracking(false);
    return box;
}

QDoubleSpinBox* lengthBox(const QString& none)
{
    auto* box = optionalNumberBox<QDoubleSpinBox>(0.0, PrintSize::largestCm, none);
    box->setDecimals(1);
    box->setSuffix(" cm");
    return box;
}

template <typename Box, typename Value>
void showValue(Box* box, Value value)
{
    const QSignalBlocker notByTheUser(box);
    if (box->value() != value)
        box->setValue(value);
}

} // namespace

PinEditor::PinEditor() : m_form(new QFormLayout(this))
{
    m_form->setContentsMargins(0, 0, 0, 0);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addNameAndSize();
    addSource();
    addParts();
    addNumbers();
    addWords();
}

QWidget* PinEditor::addField(const QString& label, QWidget* field)
{
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_form->addRow(labelFor(field, label), field);
    return field;
}

TextField* PinEditor::addText(const QString& label, int lines, const std::function<void(const QString&)>& take)
{
    auto* field = new TextField(lines);
    if (lines == 1) {
        addField(label, field);
    } else {
        m_form->addRow(labelFor(field, label));
        m_form->addRow(field);
    }
    connect(field, &TextField::typed, this, [this, take](const QString& text) {
        take(text);
        emit changed(m_pin);
    });
    return field;
}

QCheckBox* PinEditor::addTick(const QString& label, bool& value)
{
    auto* box = new QCheckBox(label);
    m_form->addRow(box);
    connect(box, &QCheckBox::clicked, this, [this, &value](bool isTicked) {
        value = isTicked;
        emit changed(m_pin);
    });
    return box;
}

void PinEditor::showRow(QWidget* field, bool isShown)
{
    m_form->setRowVisible(field, isShown);
}

void PinEditor::addNameAndSize()
{
    addField(tr("Name"), m_name = new QLineEdit)
        ->setToolTip(tr("Of its files and its LaTeX label, or of its macro"));
    addField(tr("Width"), m_width = lengthBox(tr("the paper’s")));
    addField(tr("Height"), m_height = lengthBox(tr("as needed")));
    addField(tr("Abreast"), m_across = optionalNumberBox<QSpinBox>(1, 6, {}));
    connect(m_name, &QLineEdit::editingFinished, this, &PinEditor::handIn);
    connect(m_width, &QDoubleSpinBox::valueChanged, this, [this](double width) {
        // Stepping down from the narrowest leads back to the paper's.
        const bool givesUp =
            width == 0 || (width < PrintSize::narrowestCm && m_pin.widthCm == PrintSize::narrowestCm);
        m_pin.widthCm = givesUp ? 0 : std::max(width, PrintSize::narrowestCm);
        showValue(m_width, m_pin.widthCm);
        emit changed(m_pin);
    });
    connect(m_height, &QDoubleSpinBox::valueChanged, this, [this](double height) {
        m_pin.heightCm = height;
        emit changed(m_pin);
    });
    connect(m_across, &QSpinBox::valueChanged, this, [this](int across) {
        m_pin.across = across;
        emit changed(m_pin);
    });
}

void PinEditor::addSource()
{
    m_system = comboBox({}, this, [this] {
        m_pin.question.system = m_system->currentText();
        m_pin.addedSystems.removeAll(m_pin.question.system);
        emit askedAgain(m_pin);
    });
    m_beside = comboBox({}, this, [this] {
        const QString system = m_beside->currentData().toString();
        if (!system.isEmpty() && !m_pin.addedSystems.removeOne(system))
            m_pin.addedSystems.append(system);
        emit askedAgain(m_pin);
    });
    m_frozen = comboBox({tr("Follow the study"), tr("Frozen")}, this, [this] {
        const bool wasFrozen = std::exchange(m_pin.isFrozen, m_frozen->currentIndex() == 1);
        if (m_pin.isFrozen && !wasFrozen && m_hasAnswer)
            emit askedAgain(m_pin);
        else
            emit changed(m_pin);
    });
    addField(tr("Shows"), m_system);
    addField(tr("Beside"), m_beside);
    addField(tr("Numbers"), m_frozen);
}

void PinEditor::addParts()
{
    const QStringList titles{tr("Rows"), tr("Columns"), tr("Panels"), tr("Rows of panels"), tr("Series")};
    for (const Dimension dimension : allDimensions) {
        ArrangementList* list = m_parts.emplace_back(new ArrangementList(titles[int(dimension)]));
        m_form->addRow(list);
        connect(list, &ArrangementList::changed, this, [this, dimension](const Arrangement& arrangement) {
            m_pin.edits.of(dimension) = arrangement;
            emit changed(m_pin);
        });
        if (dimension == Dimension::Rows)
            addField(tr("First rows"), m_maxRows = optionalNumberBox<QSpinBox>(0, 9999, tr("all")));
    }
    connect(m_maxRows, &QSpinBox::valueChanged, this, [this](int rows) {
        m_pin.edits.maxRows = rows;
        emit changed(m_pin);
    });
    m_legend = addTick(tr("No legend"), m_pin.edits.hidesLegend);
    m_form->addRow(m_axes = new AxisEditor);
    connect(m_axes, &AxisEditor::changed, this, [this](const std::vector<AxisEdit>& edits) {
        m_pin.edits.axes = edits;
        emit changed(m_pin);
    });
}

void PinEditor::addNumbers()
{
    m_unit = comboBox({tr("As computed"), tr("Shares"), tr("Percentages")}, this, [this] {
        m_pin.edits.numbers.unit = NumberStyle::Unit(m_unit->currentIndex());
        emit changed(m_pin);
    });
    addField(tr("Scores"), m_unit);
    addField(tr("Decimals"), m_decimals = optionalNumberBox<QSpinBox>(-1, 6, tr("auto")));
    connect(m_decimals, &QSpinBox::valueChanged, this, [this](int decimals) {
        m_pin.edits.numbers.decimals = decimals;
        emit changed(m_pin);
    });
}

void PinEditor::addWords()
{
    m_caption = addText(tr("Caption"), 3, [this](const QString& text) {
        m_pin.caption = text == m_computedCaption ? QString() : text;
    });
    m_caption->setToolTip(tr("Empty it to have the computed one again"));
    m_latex = addTick(tr("The caption is LaTeX"), m_pin.isLatex);
    m_note = addText(tr("Notes"), 4, [this](const QString& text) {
        m_pin.note = text == u"*" || text == m_computedNote ? std::nullopt : std::optional(text);
    });
    m_note->setToolTip(tr("Type just * to have the computed ones again"));
    m_noteInside = addTick(tr("Method note inside the figure"), m_pin.hasNoteInside);
    m_subtitle = addText(tr("Subtitle"), 1, [this](const QString& text) { m_pin.subtitle = text; });
    m_footer = addText(tr("Footer"), 1, [this](const QString& text) { m_pin.footer = text; });
}

void PinEditor::handIn()
{
    for (TextField* field : findChildren<TextField*>())
        field->handIn();
    if (m_name->isModified()) {
        m_name->setModified(false);
        m_pin.name = m_name->text();
        emit changed(m_pin);
    }
}

void PinEditor::showExhibit(const Exhibit& exhibit, const QStringList& systems, bool isEcho)
{
    const bool isOther = m_pin.key != exhibit.pin.key;
    m_pin = exhibit.pin;
    if (isOther || !m_name->isModified())
        m_name->setText(m_pin.name);
    showValue(m_width, m_pin.widthCm);
    showValue(m_height, m_pin.heightCm);
    showValue(m_across, m_pin.across);
    showValue(m_maxRows, m_pin.edits.maxRows);
    showValue(m_decimals, m_pin.edits.numbers.decimals);
    m_unit->setCurrentIndex(m_pin.edits.numbers.unit);
    m_legend->setChecked(m_pin.edits.hidesLegend);

    showRow(m_name, !exhibit.isPanel);
    showRow(m_width, !m_pin.isNumber() && !exhibit.isPanel);
    showRow(m_height, exhibit.isFigure() && !exhibit.isPanel);
    showRow(m_across, m_pin.isJoined());
    showRow(m_legend, exhibit.isFigure() && !m_pin.isJoined());
    showRow(m_unit, !m_pin.isJoined());
    showRow(m_decimals, !m_pin.isJoined());
    showSource(exhibit, systems);
    showParts(exhibit);
    const Block& shown = m_pin.isJoined() ? exhibit.block : exhibit.unedited.in(languageOf(exhibit.block));
    m_axes->showAxes(shown, m_pin.isJoined() ? shown : exhibit.unedited.plain, m_pin.edits, isOther || !isEcho);
    showWords(exhibit, isOther || !isEcho);
}

void PinEditor::showSource(const Exhibit& exhibit, const QStringList& systems)
{
    const Question& question = m_pin.question;
    QStringList known = systems + QStringList{question.system} + m_pin.addedSystems;
    known.removeDuplicates();
    const bool hasChoice = m_pin.isLive() && !question.system.isEmpty() && known.size() > 1;
    showRow(m_system, hasChoice);
    setItems(m_system, known, question.system);

    showRow(m_beside, hasChoice && !m_pin.isNumber() && canAddSystems(question, exhibit.block));
    setItems(m_beside, {m_pin.addedSystems.isEmpty() ? tr("no other system") : m_pin.addedSystems.join(", ")},
             {});
    for (const QString& system : known) {
        if (system != question.system)
            m_beside->addItem(
                (m_pin.addedSystems.contains(system) ? tr("Remove %1") : tr("Add %1")).arg(system), system);
    }

    showRow(m_frozen, !m_pin.isJoined());
    m_frozen->setCurrentIndex(int(!m_pin.isLive()));
    m_frozen->setEnabled(question.isSet());
    m_hasAnswer = exhibit.whyNoAnswer.isEmpty();
}

void PinEditor::showParts(const Exhibit& exhibit)
{
    const bool hasParts = !m_pin.isJoined() && !m_pin.isNumber();
    for (const Dimension dimension : allDimensions) {
        ArrangementList::Items items;
        if (hasParts) {
            Block shown = exhibit.unedited.in(languageOf(exhibit.block));
            const QStringList keys = keysOfParts(exhibit.unedited.plain, dimension);
            const BlockParts parts = partsIn(shown, dimension);
            items.hasColours = !parts.colours.empty();
            items.canHide = bool(parts.keep);
            const QStringList names = keysOfParts(shown, dimension);
            for (const int place : printedOrder(exhibit.unedited.plain, dimension, m_pin.edits)) {
                items.keys.append(keys[place]);
                items.names.append(names.value(place));
            }
        }
        m_parts[std::size_t(dimension)]->showItems(items, m_pin.edits.of(dimension));
        showRow(m_parts[std::size_t(dimension)], !items.keys.isEmpty());
        if (dimension == Dimension::Rows)
            showRow(m_maxRows, items.keys.size() > 8 || m_pin.edits.maxRows > 0);
    }
}

void PinEditor::showWords(const Exhibit& exhibit, bool forced)
{
    m_computedCaption = exhibit.title;
    m_computedNote = exhibit.note;
    m_caption->showText(exhibit.caption, forced);
    m_note->showText(m_pin.note.value_or(exhibit.note), forced);
    m_subtitle->showText(m_pin.subtitle, forced);
    m_footer->showText(m_pin.footer, forced);
    m_latex->setChecked(m_pin.isLatex);
    m_noteInside->setChecked(m_pin.hasNoteInside);
    showRow(m_latex, !m_pin.isNumber() && !exhibit.isPanel);
    showRow(m_noteInside, exhibit.isFigure() && !m_pin.isJoined());
    showRow(m_subtitle, exhibit.isFigure());
    showRow(m_footer, !m_pin.isNumber());
}

} // namespace ductus
