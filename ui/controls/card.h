#pragma once

#include <QList>
#include <QString>
#include <QWidget>

namespace ductus {

/// A rounded sheet of paper on the page's ground.
class Card : public QWidget {
    Q_OBJECT

public:
    /// With the usual padding around `content`, which may also be set later.
    explicit Card(QLayout* content = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A strip of paper with a rule along one edge, such as the top bar.
class Bar : public QWidget {
    Q_OBJECT

public:
    explicit Bar(Qt::Edge ruled) : m_ruled(ruled) { setBackgroundRole(QPalette::Base); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::Edge m_ruled;
};

/// Widgets in equal columns, as many abreast as leave each at least `narrowest` pixels at the usual text size.
class Abreast : public QWidget {
    Q_OBJECT

public:
    Abreast(QList<QWidget*> widgets, int narrowest);

    /// Gives each the whole width, however much there is.
    void setStacked(bool stacked);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange(int columns);

    QList<QWidget*> m_widgets;
    int m_narrowest;
    int m_columns = 0;
    bool m_isStacked = false;
};

/// An icon that is no button.
class IconLabel : public QWidget {
    Q_OBJECT

public:
    IconLabel(QString name, bool isWarning);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_name;
    bool m_isWarning;
};

} // namespace ductus
