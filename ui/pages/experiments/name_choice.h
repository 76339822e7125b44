#pragma once

#include <QToolButton>

class QCheckBox;

namespace ductus {

/// A button whose menu ticks any number of names, and stays open meanwhile.
class NameChoice : public QToolButton {
    Q_OBJECT

public:
    explicit NameChoice(QString title);

    void addName(const QString& name, const QString& help, bool chosen);
    QStringList chosen() const;

signals:
    void changed();

private:
    void showCount();

    QString m_title;
    QList<QCheckBox*> m_boxes;
};

} // namespace ductus
