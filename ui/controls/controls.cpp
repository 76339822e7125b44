#include "ui/controls/controls.h"

#include "core/base/wording.h"
#include "ui/controls/appearance.h"
#include "ui/controls/flat_style.h"
#include "ui/controls/icons.h"
#include "ui/controls/theme.h"

#include <QAbstractItemView>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSettings>
#include <QSplitter>

#include <tuple>

namespace ductus {
namespace {

QBoxLayout* boxOf(QBoxLayout::Direction direction, const std::vector<LayoutItem>& items, int margin,
                  int spacing)
{
    auto* box = new QBoxLayout(direction);
    box->setContentsMargins(margin, margin, margin, margin);
    box->setSpacing(spacing);
    for (const LayoutItem& item : items) {
        if (const auto* widget = std::get_if<QWidget*>(&item))
            box->addWidget(*widget);
        else if (const auto* layout = std::get_if<QLayout*>(&item))
            box->addLayout(*layout);
        else
            box->addStretch(1);
    }
    return box;
}

void fitComboBox(QComboBox* box)
{
    box->setMinimumWidth(std::min(box->sizeHint().width(), 70));
    box->view()->setMinimumWidth(std::min(box->view()->sizeHintForColumn(0) + 30, 600));
}

/// Nested layouts ask for the same height many times, and QLabel shapes its text anew for each.
class WrappingLabel : public QLabel {
public:
    int heightForWidth(int width) const override
    {
        if (Look look{text(), font(), contentsMargins(), wordWrap(), minimumHeight()}; look != m_look) {
            m_look = std::move(look);
            m_heights.clear();
        }
        if (!m_heights.contains(width))
            m_heights[width] = QLabel::heightForWidth(width);
        return m_heights[width];
    }

private:
    using Look = std::tuple<QString, QFont, QMargins, bool, int>;

    mutable Look m_look;
    mutable QHash<int, int> m_heights;
};

} // namespace

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* textLabel(const QString& text)
{
    auto* label = new WrappingLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    label->setMinimumWidth(40); // One long word must not widen the window.
    return label;
}

QLabel* titleLabel(const QString& text, double scale)
{
    QLabel* label = textLabel(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    if (scale != 1)
        scaleFont(label, scale);
    return label;
}

QLabel* noteLabel(const QString& text, double scale)
{
    QLabel* label = textLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    if (scale != 1)
        scaleFont(label, scale);
    return label;
}

void setTextOrHide(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setHidden(text.isEmpty());
}

QLabel* labelFor(QWidget* control, const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setBuddy(control);
    control->setAccessibleName(QString(text).remove('&'));
    return label;
}

QString tooltipText(const QString& text)
{
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString withoutMnemonic(QString text)
{
    return text.replace("&", "&&");
}

QString exactTextOf(const QPlainTextEdit& editor)
{
    return editor.document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n');
}

QToolButton* flatButton(const QString& text, const QObject* context, const std::function<void()>& onClick)
{
    auto* button = new QToolButton;
    button->setText(text);
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    QObject::connect(button, &QToolButton::clicked, context, onClick);
    return button;
}

QToolButton* iconButton(const QString& icon, const QString& text, const QObject* context,
                        const std::function<void()>& onClick)
{
    QToolButton* button = flatButton(text, context, onClick);
    button->setIcon(themeIcon(icon));
    button->setToolButtonStyle(button->icon().isNull() ? Qt::ToolButtonTextOnly : Qt::ToolButtonIconOnly);
    button->setToolTip(text);
    const auto fit = [button] { button->setIconSize(QSize(1, 1) * forTextSize(17)); };
    fit();
    onLookChange(button, fit);
    return button;
}

QToolButton* linkButton(const QString& text, const QObject* context, const std::function<void()>& onClick)
{
    QToolButton* button = flatButton(text, context, onClick);
    QFont bold;
    bold.setBold(true);
    button->setFont(bold);
    button->setCursor(Qt::PointingHandCursor);
    setLook(button, ButtonLook::Link);
    return button;
}

QPushButton* primaryButton(const QString& text, const QObject* context, const std::function<void()>& onClick)
{
    QPushButton* button = pushButton(text, context, onClick);
    setLook(button, ButtonLook::Primary);
    return button;
}

QMenu* attachMenu(QToolButton* button, const QString& text)
{
    button->setText(text);
    button->setAutoRaise(true);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    button->setMenu(new QMenu(button));
    return button->menu();
}

QPushButton* pushButton(const QString& text, const QObject* context, const std::function<void()>& onClick)
{
    auto* button = new QPushButton(text);
    QObject::connect(button, &QPushButton::clicked, context, onClick);
    return button;
}

QComboBox* comboBox(const QStringList& items, const QObject* context, const std::function<void()>& onChoice)
{
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMaximumWidth(280);
    onLookChange(box, [box] { fitComboBox(box); });
    box->setMaxVisibleItems(20);
    setItems(box, items, {});
    QObject::connect(box, &QComboBox::activated, context, onChoice);
    return box;
}

QTabBar* tabBar(const QStringList& titles, const QObject* context, const std::function<void()>& onChoice)
{
    auto* bar = new QTabBar;
    bar->setAccessibleName(tr("View"));
    bar->setDrawBase(false);
    bar->setExpanding(false);
    for (const QString& title : titles)
        bar->addTab(title);
    QObject::connect(bar, &QTabBar::currentChanged, context, onChoice);
    return bar;
}

void setItems(QComboBox* box, const QStringList& items, const QString& current)
{
    box->clear();
    box->addItems(items);
    box->setCurrentIndex(std::max(0, int(items.indexOf(current))));
    fitComboBox(box);
}

void rememberShare(QSplitter* splitter, const QString& name, double usual)
{
    constexpr int whole = 10'000; // More than any screen, so that the sizes act as proportions.
    const QString key = "shares/" + name;
    const int first = qRound(whole * std::clamp(QSettings().value(key, usual).toDouble(), 0.0, 1.0));
    splitter->setObjectName(name);
    splitter->setSizes({first, whole - first});
    QObject::disconnect(splitter, &QSplitter::splitterMoved, splitter, nullptr);
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter, [splitter, key] {
        const QList<int> sizes = splitter->sizes();
        QSettings().setValue(key, double(sizes[0]) / std::max(1, sizes[0] + sizes[1]));
    });
}

QBoxLayout* row(const std::vector<LayoutItem>& items, int margin, int spacing)
{
    return boxOf(QBoxLayout::LeftToRight, items, margin, spacing);
}

QBoxLayout* column(const std::vector<LayoutItem>& items, int margin, int spacing)
{
    return boxOf(QBoxLayout::TopToBottom, items, margin, spacing);
}

} // namespace ductus
