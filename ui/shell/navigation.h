#pragma once

#include <QListWidget>

class QStackedWidget;

namespace ductus {

/// The list of pages, under headings. Choosing one shows it in the stack.
class Navigation : public QListWidget {
    Q_OBJECT

public:
    explicit Navigation(QStackedWidget* pages);

    void addHeading(const QString& title);
    /// Ctrl and its number opens it.
    void addPage(const QString& title, QWidget* page);
    void showPage(const QWidget* page);

private:
    QStackedWidget* m_pages;
};

} // namespace ductus
