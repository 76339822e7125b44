#include "ui/pages/runs/option_form.h"

#include "core/base/wording.h"
#include "core/experiment/option_labels.h"
#include "ui/controls/appearance.h"
#include "ui/controls/controls.h"
#include "ui/controls/dialogs.h"
#include "ui/controls/icons.h"

#include <QAction>
#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLineEdit>

namespace ductus {
namespace {

QString shortestDecimal(double value)
{
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

/// Shows a number as a recipe file has it: with a point, and without trailing zeros.
class OptionNumberBox : public QDoubleSpinBox {
public:
    OptionNumberBox(const OptionSpec& spec, double value)
    {
        const bool whole = spec.fallback.typeId() == QMetaType::Int;
        setLocale(QLocale::c());
        setDecimals(whole ? 0 : 9);
        setRange(spec.min, spec.max);
        setCorrectionMode(CorrectToNearestValue);
        if (!whole && spec.min > 0)
            setStepType(AdaptiveDecimalStepType);
        setSingleStep(whole ? 1 : 0.1);
        setValue(value);
    }

    QString textFromValue(double value) const override { return shortestDecimal(value); }
};

QWidget* pathField(const QString& path, const std::function<void(const QVariant&)>& onEdit)
{
    auto* field = new QLineEdit(path);
    field->setPlaceholderText(tr("None", "file"));
    QObject::connect(field, &QLineEdit::textChanged, field, [onEdit](const QString& text) {
        onEdit(text.trimmed().isEmpty() ? QString("") : QFileInfo(text.trimmed()).absoluteFilePath());
    });
    QAction* choose = field->addAction(themeIcon("folder_open"), QLineEdit::TrailingPosition);
    choose->setText(tr("Choose a file"));
    QObject::connect(choose, &QAction::triggered, field, [field] {
        askForPath(field, tr("Choose a file"), QFileDialog::ExistingFile,
                   [field](const QString& chosen) { field->setText(chosen); });
    });
    return field;
}

QWidget* optionField(const OptionSpec& spec, const QVariant& value,
                     const std::function<void(const QVariant&)>& onEdit)
{
    const int type = spec.fallback.typeId();
    if (type == QMetaType::Bool) {
        auto* box = new QCheckBox;
        box->setChecked(value.toBool());
        QObject::connect(box, &QCheckBox::toggled, box, [onEdit](bool checked) { onEdit(checked); });
        return box;
    }
    if (spec.isPath())
        return pathField(value.toString(), onEdit);
    if (type == QMetaType::QString && spec.choices.isEmpty()) {
        auto* edit = new QLineEdit(value.toString());
        QObject::connect(edit, &QLineEdit::textEdited, edit, [onEdit](const QString& text) { onEdit(text); });
        return edit;
    }
    if (type == QMetaType::QString) {
        auto* box = new QComboBox;
        setItems(box, spec.choices, value.toString());
        QObject::connect(box, &QComboBox::currentTextChanged, box,
                         [onEdit](const QString& text) { onEdit(text); });
        return box;
    }
    auto* box = new OptionNumberBox(spec, value.toDouble());
    QObject::connect(box, &QDoubleSpinBox::valueChanged, box, [onEdit, type](double number) {
        onEdit(type == QMetaType::Int ? QVariant(int(number)) : QVariant(number));
    });
    return box;
}

} // namespace

QWidget* optionForm(const OptionSpecs& specs, const Options& values,
                    const std::function<void(const QString&, const QVariant&)>& onEdit)
{
    constexpr int fieldWidth = 115;
    auto* form = new QWidget;
    auto* grid = new QGridLayout(form);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(0, 1);
    int line = 0;
    for (const OptionSpec& spec : specs) {
        QWidget* field =
            optionField(spec, values[spec.name],
                        [onEdit, name = spec.name](const QVariant& value) { onEdit(name, value); });
        field->setFixedWidth(forTextSize(fieldWidth));
        QLabel* label = labelFor(field, optionLabel(spec.name));
        label->setWordWrap(true);
        const QString range = tr("From %1 to %2").arg(shortestDecimal(spec.min), shortestDecimal(spec.max));
        field->setToolTip(tooltipText((spec.max > spec.min ? spec.help + '\n' + range : spec.help) + '\n' +
                                      tr("In a recipe file: %1").arg(spec.name)));
        label->setToolTip(field->toolTip());
        grid->addWidget(label, line, 0);
        grid->addWidget(field, line++, 1);
    }
    return form;
}

} // namespace ductus
