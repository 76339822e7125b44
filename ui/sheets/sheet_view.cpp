#include "ui/sheets/sheet_view.h"

#include "ui/controls/controls.h"
#include "ui/session/workspace.h"
#include "ui/sheets/figure_card.h"
#include "ui/sheets/table_card.h"

#include <QCoreApplication>
#include <QScrollBar>
#include <QStyle>

namespace ductus {

SheetView::SheetView(Workspace& workspace) : m_workspace(workspace), m_actions(workspace, this)
{
    connect(this, &SheetView::linkActivated, &workspace.requests(), &Requests::openLink);
    // Or a sheet's translator would keep the last corpus in memory.
    connect(&workspace, &Workspace::opened, this, [this] {
        m_translator = {};
        m_translatorOfReplaced.clear();
    });
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::ClickFocus);
    setBackgroundRole(QPalette::Base);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A figure's height follows its width, so a bar that came and went could do so for ever.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

template <typename Card>
void SheetView::connectButtons(const Card* card, const std::function<ShownBlock()>& shown)
{
    connect(card, &Card::pinWanted, this, [this, shown] { m_workspace.annotator().pin({shown()}); });
    connect(card, &Card::copyWanted, this, [this, shown] { m_actions.copy(shown()); });
    connect(card, &Card::exportWanted, this, [this, shown] { m_actions.exportToFile(shown()); });
}

QWidget* SheetView::cardFor(Block block, bool isAlone)
{
    if (auto* figure = std::get_if<Figure>(&block)) {
        auto* card = new FigureCard(std::move(*figure));
        connect(card->view(), &FigureView::linkActivated, this, &SheetView::linkActivated);
        connect(card->view(), &FigureView::slid, this, &SheetView::slid);
        connectButtons(card, [this, card] {
            const Figure& shown = card->view()->figure();
            return ShownBlock{shown, m_translatorOfReplaced.value(shown.id, m_translator)};
        });
        return card;
    }
    if (auto* table = std::get_if<Table>(&block)) {
        constexpr int rowsOfAPage = 21;
        auto* card = isAlone ? new TableCard(std::move(*table), rowsOfAPage) : new TableCard(std::move(*table));
        connect(card, &TableCard::linkActivated, this, &SheetView::linkActivated);
        connectButtons(card, [this, card] {
            return ShownBlock{card->model().table(), m_translator, card->model().rowOrder()};
        });
        return card;
    }
    return noteLabel(std::get<Remark>(block).text);
}

QWidget* SheetView::cautionBar(const Link& caution)
{
    auto* icon = new QLabel;
    icon->setPixmap(style()->standardIcon(QStyle::SP_MessageBoxWarning).pixmap(fontMetrics().height()));
    QLabel* sentence = titleLabel(tr("Caution: %1").arg(caution.caption));
    sentence->setFont(font());
    sentence->setObjectName("caution");
    QBoxLayout* layout = row({icon, sentence});
    layout->setStretchFactor(sentence, 1);
    if (!caution.documents.empty()) {
        Link documents = caution;
        documents.caption = tr("under caution");
        layout->addWidget(flatButton(countedDocuments(sizeOf(caution.documents)), this,
                                     [this, documents] { emit linkActivated(documents); }));
    }
    auto* bar = new QWidget;
    bar->setLayout(layout);
    return bar;
}

void SheetView::showSheet(Sheet sheet)
{
    const QString firstId = sheet.blocks.empty() ? QString() : idOf(sheet.blocks[0]);
    const int place = std::exchange(m_firstId, firstId) == firstId ? verticalScrollBar()->value() : 0;
    m_translator = sheet.translator;
    m_translatorOfReplaced.clear();
    QLabel* headline = titleLabel(sheet.headline, 1.3);
    headline->setObjectName("headline");
    QBoxLayout* cards = column({headline}, pageMargin, 14);
    for (const Link& caution : sheet.cautions)
        cards->addWidget(cautionBar(caution));
    for (Block& block : sheet.blocks)
        cards->addWidget(cardFor(std::move(block), sheet.blocks.size() == 1));
    cards->addStretch(1);
    setContent(cards);
    verticalScrollBar()->setValue(place);
}

void SheetView::replaceFigures(const Sheet& sheet)
{
    for (const Block& block : sheet.blocks) {
        if (auto* view = findChild<FigureView*>(idOf(block))) {
            view->setFigure(std::get<Figure>(block));
            m_translatorOfReplaced[idOf(block)] = sheet.translator;
        }
    }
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
