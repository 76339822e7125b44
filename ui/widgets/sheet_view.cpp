#include "ui/widgets/sheet_view.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/figure_card.h"
#include "ui/widgets/table_card.h"

#include <QCoreApplication>
#include <QScrollBar>

namespace ductus {

SheetView::SheetView()
{
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::ClickFocus);
    setBackgroundRole(QPalette::Base);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A figure's height follows its width, so a bar that came and went could do so for ever.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

QWidget* SheetView::cardFor(Block block, bool isAlone)
{
    if (auto* figure = std::get_if<Figure>(&block)) {
        auto* card = new FigureCard(std::move(*figure));
        connect(card->view(), &FigureView::linkActivated, this, &SheetView::linkActivated);
        connect(card->view(), &FigureView::slid, this, &SheetView::slid);
        connect(card, &FigureCard::pinWanted, this, [this](const Figure& shown) { emit pinWanted({shown}); });
        connect(card, &FigureCard::announced, this, &SheetView::announced);
        return card;
    }
    if (auto* table = std::get_if<Table>(&block)) {
        constexpr int rowsOfAPage = 21;
        auto* card = isAlone ? new TableCard(std::move(*table), rowsOfAPage) : new TableCard(std::move(*table));
        connect(card, &TableCard::linkActivated, this, &SheetView::linkActivated);
        connect(card, &TableCard::pinWanted, this, [this](const Table& shown) { emit pinWanted({shown}); });
        connect(card, &TableCard::announced, this, &SheetView::announced);
        return card;
    }
    return noteLabel(std::get<Remark>(block).text);
}

void SheetView::showSheet(Sheet sheet)
{
    const QString firstId = sheet.blocks.empty() ? QString() : idOf(sheet.blocks[0]);
    const int place = std::exchange(m_firstId, firstId) == firstId ? verticalScrollBar()->value() : 0;
    QLabel* headline = titleLabel(sheet.headline, 1.3);
    headline->setObjectName("headline");
    QBoxLayout* cards = column({headline}, pageMargin, 14);
    for (Block& block : sheet.blocks)
        cards->addWidget(cardFor(std::move(block), sheet.blocks.size() == 1));
    cards->addStretch(1);
    setContent(cards);
    verticalScrollBar()->setValue(place);
}

void SheetView::replaceFigure(Figure figure)
{
    if (auto* view = findChild<FigureView*>(figure.id))
        view->setFigure(std::move(figure));
}

void SheetView::showAdvice(const QString& advice, const QString& buttonText,
                           const std::function<void()>& onClick)
{
    m_firstId.clear();
    QLabel* label = titleLabel(advice, 1.15);
    label->setObjectName("headline");
    label->setAlignment(Qt::AlignCenter);
    QBoxLayout* layout = column({Stretch(), label}, 4 * pageMargin, pageMargin);
    if (onClick)
        layout->addWidget(pushButton(buttonText, this, onClick), 0, Qt::AlignCenter);
    layout->addStretch(2);
    setContent(layout);
}

void SheetView::addAdviceButton(const QString& text, const std::function<void()>& onClick)
{
    auto* layout = static_cast<QBoxLayout*>(widget()->layout());
    layout->insertWidget(layout->count() - 1, pushButton(text, this, onClick), 0, Qt::AlignCenter);
}

void SheetView::setContent(QLayout* layout)
{
    // Later, since one of its buttons may be the cause.
    if (QWidget* old = takeWidget())
        old->deleteLater();
    auto* content = new QWidget;
    content->setBackgroundRole(QPalette::Base);
    content->setLayout(layout);
    content->resize(viewport()->size());
    setWidget(content);
    // Cards learn their heights once they are shown; the scroll range needs them now.
    for (int depth = 0; depth < 3; ++depth)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

} // namespace ductus
