#include "ui/sheets/summary_cards.h"

#include "core/base/wording.h"
#include "ui/controls/appearance.h"
#include "ui/controls/card.h"
#include "ui/controls/controls.h"
#include "ui/controls/theme.h"

#include <QAbstractButton>
#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace ductus {
namespace {

class TileButton : public QAbstractButton {
public:
    explicit TileButton(const Tile& tile)
    {
        setAccessibleName(tile.title + ": " + tile.value);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        QLabel* value = titleLabel(tile.value, type_scale::number);
        value->setObjectName("tileValue");
        auto* card = new Card(
            column({noteLabel(tile.title), value, noteLabel(tile.detail, type_scale::small), Stretch()}, 0, 0));
        card->setAttribute(Qt::WA_TransparentForMouseEvents);
        setLayout(column({card}, 1));
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        if (!underMouse() && !hasFocus())
            return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette().link(), 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), cardRadius, cardRadius);
    }
};

QString iconOf(const Step& step)
{
    if (step.target == Step::Training)
        return "model_training";
    return step.link.documents.empty() ? "lightbulb" : "warning_amber";
}

QWidget* stepRow(const Step& step, bool isRuled, const LinkHandler& open,
                 const std::function<void(const Step&)>& take)
{
    QWidget* holder = isRuled ? new Bar(Qt::TopEdge) : new QWidget;
    QBoxLayout* words = column({step.detail.isEmpty() ? textLabel(step.title) : titleLabel(step.title)}, 0, 0);
    if (!step.detail.isEmpty())
        words->addWidget(noteLabel(step.detail, type_scale::small));
    QBoxLayout* line = row({new IconLabel(iconOf(step), !step.link.documents.empty()), words}, 0, 10);
    line->setStretch(1, 1);
    line->setContentsMargins(0, isRuled ? 5 : 0, 0, 0);
    if (!step.link.documents.empty())
        line->addWidget(
            iconButton("description", tr("Read the documents"), holder, [open, step] { open(step.link); }));
    const auto onClick = [take, step] { take(step); };
    if (step.target == Step::Training)
        line->addWidget(primaryButton(step.action, holder, onClick));
    else
        line->addWidget(linkButton(step.action + " →", holder, onClick));
    holder->setLayout(line);
    return holder;
}

} // namespace

QWidget* tileRow(const std::vector<Tile>& tiles, const LinkHandler& open,
                 const std::function<void(int tile)>& pin)
{
    QList<QWidget*> buttons;
    for (const Tile& tile : tiles) {
        auto* button = new TileButton(tile);
        QObject::connect(button, &QAbstractButton::clicked, button, [open, link = tile.link] { open(link); });
        button->setContextMenuPolicy(Qt::ActionsContextMenu);
        button->addAction(tr("Pin a number…"), button, [pin, place = int(buttons.size())] { pin(place); });
        buttons.append(button);
    }
    return new Abreast(buttons, 150);
}

QWidget* stepsCard(const QString& title, const std::vector<Step>& steps, const LinkHandler& open,
                   const std::function<void(const Step&)>& take)
{
    QBoxLayout* lines = column({}, 0, 5);
    if (!title.isEmpty())
        lines->addWidget(titleLabel(title, type_scale::heading));
    for (const Step& step : steps)
        lines->addWidget(stepRow(step, lines->count() > 0, open, take));
    auto* card = new Card(lines);
    card->setObjectName("steps");
    return card;
}

QWidget* cautionsCard(const std::vector<Link>& cautions, const LinkHandler& open)
{
    auto* card = new QWidget;
    QBoxLayout* lines = column({}, 0, 0);
    for (const Link& caution : cautions) {
        QLabel* sentence = textLabel(tr("Caution: %1").arg(caution.caption));
        scaleFont(sentence, type_scale::small);
        sentence->setObjectName("caution");
        QBoxLayout* line = row({new IconLabel("warning_amber", true), sentence});
        line->setStretch(1, 1);
        if (!caution.documents.empty()) {
            Link documents = caution;
            documents.caption = tr("under caution");
            line->addWidget(linkButton(countedDocuments(sizeOf(caution.documents)), card,
                                       [open, documents] { open(documents); }));
        }
        lines->addLayout(line);
    }
    card->setLayout(lines);
    return card;
}

} // namespace ductus
