#pragma once

#include "ui/controls/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>
#include <QToolButton>

#include <functional>
#include <variant>

class QPlainTextEdit;
class QSplitter;

namespace ductus {

// Labels that show their text as it is, never as HTML.
QLabel* plainLabel(const QString& text = {});
/// Bold and wrapped, at `scale` times the usual size.
QLabel* titleLabel(const QString& text = {}, double scale = 1);
/// Wrapped.
QLabel* textLabel(const QString& text = {});
/// Muted and wrapped.
QLabel* noteLabel(const QString& text = {}, double scale = 1);
/// Hides the label while its text is empty.
void setTextOrHide(QLabel* label, const QString& text);
/// A caption whose mnemonic focuses `control`, and which names it for screen readers.
QLabel* labelFor(QWidget* control, const QString& text);

/// A user's text as a tooltip, which Qt would otherwise read as HTML.
QString tooltipText(const QString& text);
/// A user's text for a button or menu, where "&" would mark a shortcut.
QString withoutMnemonic(QString text);
/// Unlike toPlainText(), it keeps no-break spaces, which are a habit of their writer.
QString exactTextOf(const QPlainTextEdit& editor);

QToolButton* flatButton(const QString& text, const QObject* context, const std::function<void()>& onClick);
/// It shows only the icon. `text` is its name and tooltip.
QToolButton* iconButton(const QString& icon, const QString& text, const QObject* context,
                        const std::function<void()>& onClick);
/// Accent-coloured text that leads somewhere.
QToolButton* linkButton(const QString& text, const QObject* context, const std::function<void()>& onClick);
/// The one button that a page or dialog is about.
QPushButton* primaryButton(const QString& text, const QObject* context, const std::function<void()>& onClick);
/// Makes `button` a flat one that opens the returned menu.
QMenu* attachMenu(QToolButton* button, const QString& text);
QPushButton* pushButton(const QString& text, const QObject* context, const std::function<void()>& onClick);
/// `onChoice` hears of the user's choices only. It stays narrow however long its items are.
QComboBox* comboBox(const QStringList& items, const QObject* context, const std::function<void()>& onChoice);
/// Flat tabs that switch a page's view.
QTabBar* tabBar(const QStringList& titles, const QObject* context, const std::function<void()>& onChoice);
/// Keeps `current` chosen, or else the first.
void setItems(QComboBox* box, const QStringList& items, const QString& current);

/// Gives the first of the splitter's two widgets the share that the user last gave it under this name, or else
/// the usual one.
void rememberShare(QSplitter* splitter, const QString& name, double usual);

struct Stretch {};
using LayoutItem = std::variant<QWidget*, QLayout*, Stretch>;
QBoxLayout* row(const std::vector<LayoutItem>& items, int margin = 0, int spacing = 6);
QBoxLayout* column(const std::vector<LayoutItem>& items, int margin = 0, int spacing = 6);

} // namespace ductus
