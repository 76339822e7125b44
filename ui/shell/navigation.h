#pragma once

#include <QListWidget>

class QStackedWidget;

namespace ductus {

class Page;

/// The list of pages, under headings. Choosing one shows it in the stack.
class Navigation : public QListWidget {
    Q_OBJECT

public:
    explicit Navigation(QStackedWidget* pages);

    void addHeading(const QString& title);
    void addPage(const QString& title, const QString& icon, Page* page, const QKeySequence& keys);
    void showPage(const Page* page);
    QList<Page*> pages() const;
    Page* currentPage() const;
    /// One for each page, which it opens ready for typing, and a separator for each heading.
    const QList<QAction*>& pageActions() const { return m_pageActions; }

private:
    void fitToText();

    QStackedWidget* m_pages;
    QList<QAction*> m_pageActions;
};

} // namespace ductus
