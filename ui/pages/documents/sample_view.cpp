#include "ui/pages/documents/sample_view.h"

#include "core/analysis/summary/sampling.h"
#include "core/base/wording.h"
#include "core/text/layout.h"
#include "ui/controls/appearance.h"
#include "ui/controls/card.h"
#include "ui/controls/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QSpinBox>
#include <QStyledItemDelegate>
#include <QTableWidget>

namespace ductus {
namespace {

/// A cell's first line in bold, and under it as many whole lines of the text as fit.
class SampleDelegate : public QStyledItemDelegate {
public:
    static constexpr int margin = 7;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        const QString text = index.data().toString();
        const QRect area = option.rect.adjusted(margin, margin, -margin, -margin);
        QFont bold = option.font;
        bold.setBold(true);
        painter->save();
        painter->fillRect(option.rect, chosen ? option.palette.highlight() : option.palette.base());
        painter->setPen((chosen ? option.palette.highlightedText() : option.palette.text()).color());
        painter->setFont(bold);
        painter->drawText(area, QFontMetrics(bold).elidedText(text.section(QChar::LineSeparator, 0, 0),
                                                              Qt::ElideMiddle, area.width()));
        painter->setFont(option.font);
        painter->drawText(area.adjusted(0, option.fontMetrics.lineSpacing(), 0, 0), Qt::TextWordWrap,
                          text.section(QChar::LineSeparator, 1));
        painter->restore();
    }
};

struct SampleColumn {
    ValueSample draw;
    QStringList texts;
};

std::vector<SampleColumn> sampleColumns(const Corpus& corpus, const std::vector<ValueSample>& draws,
                                        const Job& job)
{
    std::vector<SampleColumn> columns;
    for (const ValueSample& draw : draws) {
        job.throwIfCancelled();
        SampleColumn& sampled = columns.emplace_back(SampleColumn{draw});
        for (const int document : draw.documents) {
            constexpr int longest = 700;
            const QString start = excerpt(corpus.text(document), longest);
            const QString label =
                corpus.classes().has(document) ? corpus.classes().valueOf(document) : tr("no label");
            sampled.texts.append(label + " · " + counted(corpus.wordCounts[document], "%n word", "%n words") +
                                 QChar::LineSeparator + (start.size() < longest ? start : start + u'…'));
        }
    }
    return columns;
}

} // namespace

SampleView::SampleView(Workspace& workspace)
    : m_workspace(workspace), m_drawing(workspace.jobs()), m_attribute(comboBox({}, this, [this] { draw(); })),
      m_count(new QSpinBox), m_seed(new QSpinBox), m_grid(new QTableWidget)
{
    m_count->setRange(1, 50);
    m_count->setValue(10);
    m_seed->setRange(0, 999'999);
    m_seed->setValue(int(defaultSeed));
    m_grid->setObjectName("sample");
    m_grid->setAccessibleName(tr("Sample"));
    m_grid->setFrameShape(QFrame::NoFrame);
    m_grid->setEditTriggers(QTableWidget::NoEditTriggers);
    m_grid->setSelectionMode(QTableWidget::SingleSelection);
    m_grid->setTabKeyNavigation(false);
    m_grid->setVerticalScrollMode(QTableWidget::ScrollPerPixel);
    m_grid->setHorizontalScrollMode(QTableWidget::ScrollPerPixel);
    m_grid->setItemDelegate(new SampleDelegate(this));
    m_grid->verticalHeader()->hide();
    const auto fitCells = [this] {
        m_grid->verticalHeader()->setDefaultSectionSize(8 * fontMetrics().lineSpacing() +
                                                        2 * SampleDelegate::margin);
        m_grid->horizontalHeader()->setMinimumSectionSize(forTextSize(135));
    };
    fitCells();
    onLookChange(this, fitCells);
    m_grid->horizontalHeader()->setHighlightSections(false);
    m_grid->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_grid->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    setLayout(column({row({labelFor(m_attribute, tr("Columns &by")), m_attribute,
                           labelFor(m_count, tr("Documents in e&ach")), m_count, labelFor(m_seed, tr("&Seed")),
                           m_seed, Stretch()}),
                      new Card(column({m_grid}))}));

    for (const QSpinBox* box : {m_count, m_seed})
        connect(box, &QSpinBox::valueChanged, this, &SampleView::draw);
    const auto open = [this](const QTableWidgetItem* item) {
        if (item != nullptr)
            emit documentChosen(item->data(Qt::UserRole).toInt());
    };
    connect(m_grid, &QTableWidget::currentItemChanged, this, open);
    connect(m_grid, &QTableWidget::itemClicked, this, open);
    connect(&m_drawing, &Worker::failed, &workspace, &Workspace::report);
    connect(&workspace, &Workspace::opened, this, &SampleView::offerAttributes);
    connect(&workspace, &Workspace::corpusChanged, this, &SampleView::offerAttributes);
}

void SampleView::offerAttributes()
{
    constexpr int maxColumns = 200;
    const Corpus& corpus = *m_workspace.study().corpus;
    QStringList names;
    for (const Column& attributeColumn : corpus.columns) {
        if (attributeColumn.values.size() <= maxColumns || attributeColumn.name == attribute::set)
            names.append(attributeColumn.name);
    }
    m_drawing.drop();
    m_documents.clear();
    m_grid->clear();
    setItems(m_attribute, names, names.contains(attribute::genre) ? attribute::genre : attribute::set);
}

void SampleView::setDocuments(Selection documents)
{
    if (documents == m_documents)
        return;
    m_documents = std::move(documents);
    draw();
}

void SampleView::draw()
{
    m_drawing.start(
        tr("Sampling"),
        [corpus = m_workspace.study().corpus, documents = m_documents, name = m_attribute->currentText(),
         count = m_count->value(), seed = m_seed->value()](const Job& job) {
            return sampleColumns(*corpus, sampleByValue(corpus->column(name), documents, count, seed), job);
        },
        [this](const std::vector<SampleColumn>& columns) {
            m_grid->clear();
            m_grid->setRowCount(0);
            m_grid->setColumnCount(sizeOf(columns));
            for (int index = 0; index < sizeOf(columns); ++index) {
                const auto& [draw, texts] = columns[index];
                m_grid->setHorizontalHeaderItem(
                    index, new QTableWidgetItem(
                               draw.value + '\n' +
                               tr("%1 of %2").arg(formatCount(texts.size()), formatCount(draw.outOf))));
                m_grid->setRowCount(std::max(m_grid->rowCount(), sizeOf(texts)));
                for (int line = 0; line < texts.size(); ++line) {
                    auto* item = new QTableWidgetItem(texts[line]);
                    item->setTextAlignment(Qt::AlignTop | Qt::AlignLeft);
                    item->setData(Qt::UserRole, draw.documents[line]);
                    m_grid->setItem(line, index, item);
                }
            }
        });
}

} // namespace ductus
