#include "ui/pages/paper/style_form.h"

#include "core/base/wording.h"
#include "ui/controls/controls.h"
#include "ui/controls/language_choice.h"
#include "ui/figures/export.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>

namespace ductus {

StyleForm::StyleForm()
    : m_preset(comboBox({}, this, [this] { choosePreset(); })), m_width(new QDoubleSpinBox),
      m_type(
          comboBox({tr("Sans"), tr("Serif")}, this, [this] { choose(m_style.widthCm, m_style.enlargement); })),
      m_colour(
          comboBox({tr("Colour"), tr("Grey")}, this, [this] { choose(m_style.widthCm, m_style.enlargement); })),
      m_titled(new QCheckBox(tr("Titles")))
{
    for (const PaperPreset& preset : paperPresets())
        m_preset->addItem(preset.title);
    m_preset->addItem(tr("Custom"));
    m_width->setRange(PrintSize::narrowestCm, PrintSize::largestCm);
    m_width->setDecimals(1);
    m_width->setSuffix(" cm");
    m_width->setKeyboardTracking(false);
    m_titled->setToolTip(tr("Repeat each caption inside its figure, as a slide needs"));
    connect(m_width, &QDoubleSpinBox::valueChanged, this, [this](double width) { choose(width, 1); });
    connect(m_titled, &QCheckBox::clicked, this, [this] { choose(m_style.widthCm, m_style.enlargement); });
    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 0, 0, 0);
    const auto add = [form](const QString& label, QWidget* field) {
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        form->addRow(labelFor(field, label), field);
    };
    add(tr("Size"), m_preset);
    add(tr("Width"), m_width);
    add(tr("Type"), m_type);
    add(tr("Colour"), m_colour);
    form->addRow(exportLanguageBox());
    form->addRow(m_titled);
}

void StyleForm::showStyle(const PaperStyle& style)
{
    m_style = style;
    const std::vector<PaperPreset> presets = paperPresets();
    const auto preset = std::ranges::find_if(presets, [&](const PaperPreset& each) {
        return each.widthCm == style.widthCm && each.enlargement == style.enlargement;
    });
    m_preset->setCurrentIndex(int(preset - presets.begin()));
    const QSignalBlocker notAChoice(m_width);
    m_width->setValue(style.widthCm);
    m_type->setCurrentIndex(style.serif ? 1 : 0);
    m_colour->setCurrentIndex(style.grey ? 1 : 0);
    m_titled->setChecked(style.titled);
}

void StyleForm::choosePreset()
{
    const std::vector<PaperPreset> presets = paperPresets();
    if (const int index = m_preset->currentIndex(); index < sizeOf(presets)) {
        choose(presets[index].widthCm, presets[index].enlargement);
    } else {
        m_width->setFocus();
        m_width->selectAll();
    }
}

void StyleForm::choose(double widthCm, double enlargement)
{
    emit chosen({widthCm, enlargement, m_type->currentIndex() == 1, m_colour->currentIndex() == 1,
                 m_titled->isChecked()});
}

} // namespace ductus
