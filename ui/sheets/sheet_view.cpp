#include "ui/sheets/sheet_view.h"

#include "core/analysis/words/profile.h"
#include "core/base/wording.h"
#include "ui/controls/appearance.h"
#include "ui/controls/card.h"
#include "ui/controls/controls.h"
#include "ui/sheets/figure_card.h"
#include "ui/sheets/summary_cards.h"
#include "ui/sheets/table_card.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QToolButton>

#include <utility>

namespace ductus {
namespace {

/// The width in pixels that a block needs to stand beside another; 0 if it needs the whole page.
int widthBesideAnother(const Block& block)
{
    if (const auto* table = std::get_if<Table>(&block))
        return table->headings.size() <= 4 ? 420 : 0;
    const auto* figure = std::get_if<Figure>(&block);
    if (figure == nullptr)
        return 0;
    if (const auto* matrix = std::get_if<MatrixPlot>(&figure->plot))
        return matrix->gridColumns.size() > 2 || matrix->isDense ? 0 : 420;
    if (const auto* dots = std::get_if<DotPlot>(&figure->plot))
        return dots->panels.size() > 1 ? 700 : dots->noteTitles.isEmpty() ? 420 : 520;
    const auto* points = std::get_if<XyPlot>(&figure->plot);
    return points != nullptr && points->panels.size() > 1 ? 700 : 420;
}

} // namespace

SheetView::SheetView(Workspace& workspace)
    : m_workspace(workspace), m_actions(workspace, this), m_headline(titleLabel()), m_subline(noteLabel()),
      m_controls(row({})), m_body(new QWidget)
{
    connect(this, &SheetView::linkActivated, &workspace.requests(), &Requests::openLink);
    // Or a sheet's translator would keep the last corpus in memory.
    connect(&workspace, &Workspace::opened, this, [this] {
        m_origin = {};
        m_originOfReplaced.clear();
    });
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::ClickFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A figure's height follows its width, so a bar that came and went could do so for ever.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);

    m_headline->setObjectName("headline");
    m_subline->setObjectName("subline");
    onLookChange(this, [this] { setHeadline(m_headline->text(), m_subline->text()); });
    QBoxLayout* header =
        row({column({m_headline, m_subline}, 0, 2), column({m_controls, Stretch()})}, 0, cardGap);
    header->setStretch(0, 1);
    QBoxLayout* whole = column({header, m_body}, 0, cardGap - 2);
    whole->setContentsMargins(pageMargin, cardGap, pageMargin - verticalScrollBar()->sizeHint().width(),
                              pageMargin);
    whole->setStretch(1, 1);
    auto* content = new QWidget;
    content->setLayout(whole);
    setWidget(content);
}

void SheetView::addControl(QWidget* control)
{
    m_controls->addWidget(control);
}

QWidget* SheetView::cardFor(Block block, bool isAlone)
{
    BlockCard* card = nullptr;
    std::function<ShownBlock()> shown;
    if (auto* figure = std::get_if<Figure>(&block)) {
        auto* ofFigure = new FigureCard(std::move(*figure));
        ofFigure->view()->setClasses(m_classes);
        connect(ofFigure->view(), &FigureView::slid, this, &SheetView::slid);
        shown = [this, view = ofFigure->view()] {
            const Origin origin = m_originOfReplaced.value(view->figure().id, m_origin);
            return ShownBlock{view->figure(), origin.translator, {}, origin.question};
        };
        card = ofFigure;
    } else if (auto* table = std::get_if<Table>(&block)) {
        auto* ofTable = new TableCard(std::move(*table), m_classes, isAlone ? 50 : 12);
        connect(ofTable, &TableCard::rowReached, this, [this, ofTable](QPoint place) {
            ensureVisible(0, ofTable->mapTo(widget(), place).y(), 0, 12);
        });
        shown = [this, ofTable] {
            return ShownBlock{ofTable->model().table(), m_origin.translator, ofTable->model().rowSort(),
                              m_origin.question};
        };
        card = ofTable;
    } else {
        return noteLabel(std::get<Remark>(block).text);
    }
    connect(card, &BlockCard::linkActivated, this, &SheetView::linkActivated);
    connect(card, &BlockCard::classActivated, this, [this](const QString& name) {
        m_workspace.requests().openClass(m_workspace.annotator().displayNames().classes.names.key(name, name));
    });
    connect(card, &BlockCard::numberWanted, this, [this, shown] { m_actions.pinNumber(shown()); });
    connect(card, &BlockCard::pinWanted, this, [this, shown] { m_workspace.annotator().pin({{shown()}}); });
    connect(card, &BlockCard::copyWanted, this, [this, shown] { m_actions.copy(shown()); });
    connect(card, &BlockCard::exportWanted, this, [this, shown] { m_actions.exportToFile(shown()); });
    return card;
}

void SheetView::addBlocks(QBoxLayout* cards, std::span<Block> blocks, bool isAlone)
{
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const int own = widthBesideAnother(blocks[index]);
        const int next = index + 1 < blocks.size() ? widthBesideAnother(blocks[index + 1]) : 0;
        QWidget* card = cardFor(std::move(blocks[index]), isAlone);
        if (own == 0 || next == 0) {
            cards->addWidget(card);
            continue;
        }
        auto* pair = new Abreast({card, cardFor(std::move(blocks[++index]), false)}, std::max(own, next));
        for (FigureCard* zoomable : pair->findChildren<FigureCard*>())
            connect(zoomable, &FigureCard::zoomChanged, pair,
                    [pair, zoomable] { pair->setStacked(zoomable->isZoomed()); });
        cards->addWidget(pair);
    }
}

void SheetView::setHeadline(const QString& headline, const QString& subline)
{
    constexpr int longestHeadline = 110;
    QFont font = m_headline->font();
    font.setPointSizeF(this->font().pointSizeF() *
                       (headline.size() > longestHeadline ? 1.25 : type_scale::headline));
    m_headline->setFont(font);
    setTextOrHide(m_headline, headline);
    setTextOrHide(m_subline, subline);
}

void SheetView::showSheet(Sheet sheet)
{
    const QString firstId = sheet.blocks.empty() ? QString() : idOf(sheet.blocks[0]);
    const int place = std::exchange(m_firstId, firstId) == firstId ? verticalScrollBar()->value() : 0;
    m_origin = {sheet.translator, sheet.question};
    m_originOfReplaced.clear();
    const DisplayScope named(m_workspace.annotator().displayNames());
    m_classes = shownClasses(profileLabels(*m_workspace.study().corpus));
    setHeadline(sheet.headline, sheet.subline);

    const LinkHandler open = [this](const Link& link) { emit linkActivated(link); };
    QBoxLayout* cards = column({}, 0, cardGap);
    if (!sheet.cautions.empty())
        cards->addWidget(cautionsCard(sheet.cautions, open));
    if (!sheet.tiles.empty()) {
        // Each tile copies the handler, and a link can hold every document.
        const auto table = std::make_shared<const Table>(tilesTable(sheet.tiles));
        cards->addWidget(tileRow(sheet.tiles, open, [this, table](int tile) {
            m_actions.pinNumber({*table, m_origin.translator, {}, m_origin.question}, tile);
        }));
    }
    const bool isAlone = sheet.blocks.size() == 1;
    addBlocks(cards, std::span(sheet.blocks).first(sheet.blocksBeforeSteps), isAlone);
    if (!sheet.steps.empty())
        cards->addWidget(stepsCard(sheet.stepsTitle, sheet.steps, open,
                                   [this](const Step& step) { emit m_workspace.requests().stepWanted(step); }));
    addBlocks(cards, std::span(sheet.blocks).subspan(sheet.blocksBeforeSteps), isAlone);
    cards->addStretch(1);
    setBody(cards);
    verticalScrollBar()->setValue(place);
}

void SheetView::replaceFigures(const Sheet& sheet)
{
    for (const Block& block : sheet.blocks) {
        for (FigureCard* card : m_body->findChildren<FigureCard*>()) {
            if (card->view()->figure().id == idOf(block)) {
                card->setFigure(std::get<Figure>(block));
                m_originOfReplaced[idOf(block)] = {sheet.translator, sheet.question};
            }
        }
    }
}

void SheetView::showAdvice(const QString& advice, const QString& buttonText,
                           const std::function<void()>& onClick)
{
    m_firstId.clear();
    setHeadline({}, {});
    QLabel* label = titleLabel(advice, type_scale::heading);
    label->setObjectName("headline");
    label->setAlignment(Qt::AlignCenter);
    QBoxLayout* layout = column({Stretch(), label}, 2 * pageMargin, cardGap);
    if (onClick)
        layout->addWidget(primaryButton(buttonText, this, onClick), 0, Qt::AlignCenter);
    layout->addStretch(2);
    setBody(layout);
}

void SheetView::addAdviceButton(const QString& text, const std::function<void()>& onClick)
{
    auto* layout = static_cast<QBoxLayout*>(m_body->layout());
    layout->insertWidget(layout->count() - 1, linkButton(text, this, onClick), 0, Qt::AlignCenter);
}

void SheetView::setBody(QLayout* layout)
{
    auto* body = new QWidget;
    body->setLayout(layout);
    delete widget()->layout()->replaceWidget(m_body, body);
    body->resize(m_body->size());
    m_body->setParent(nullptr);
    m_body->hide(); // The layout may have queued a show, which would now open a window.
    // Later, since one of its buttons may be the cause.
    std::exchange(m_body, body)->deleteLater();
    body->show();
    // Cards learn their heights once they are shown; the scroll range needs them now.
    for (int depth = 0; depth < 5; ++depth)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

} // namespace ductus
