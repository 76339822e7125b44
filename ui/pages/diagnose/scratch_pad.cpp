#include "ui/pages/diagnose/scratch_pad.h"

#include "core/base/wording.h"
#include "core/text/decoding.h"
#include "ui/controls/appearance.h"
#include "ui/controls/controls.h"
#include "ui/documents/evidence_legend.h"

#include <QHelpEvent>
#include <QPlainTextEdit>
#include <QSyntaxHighlighter>
#include <QToolTip>

namespace ductus {
namespace {

constexpr int longestScratchText = 20'000;

} // namespace

class EvidenceHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    void setEvidence(const std::optional<ShownEvidence>& evidence)
    {
        m_tints.clear();
        if (evidence) {
            const EvidenceTints tints(*evidence, Theme::of(QPalette()));
            for (int token = 0; token < sizeOf(evidence->tokens); ++token)
                m_tints.push_back({evidence->tokens[token], tints.tint(evidence->contributions[token])});
        }
        rehighlight();
    }

protected:
    void highlightBlock(const QString& text) override
    {
        const int start = currentBlock().position();
        QTextCharFormat format;
        auto tint = std::ranges::lower_bound(m_tints, start, {},
                                             [](const Tint& candidate) { return candidate.span.begin; });
        for (; tint != m_tints.end() && tint->span.begin < start + text.size(); ++tint) {
            format.setBackground(tint->colour);
            setFormat(tint->span.begin - start, tint->span.length(), format);
        }
    }

private:
    struct Tint {
        Span span;
        QColor colour;
    };
    std::vector<Tint> m_tints;
};

ScratchPad::ScratchPad(Workspace& workspace)
    : m_workspace(workspace), m_scoring(workspace.jobs()), m_comparing(workspace.jobs()),
      m_verdict(titleLabel({}, 1.3)), m_editor(new QPlainTextEdit),
      m_highlighter(new EvidenceHighlighter(m_editor->document())), m_legend(new EvidenceLegend),
      m_similar(pushButton(tr("Similar training documents"), this, [this] { findSimilar(); }))
{
    m_verdict->setObjectName("scratchVerdict");
    m_editor->setAccessibleName(tr("Scratch pad"));
    m_editor->setTabChangesFocus(true);
    m_editor->viewport()->installEventFilter(this);
    scaleFont(m_editor, 1.15);
    onLookChange(this, [this] { display(m_annotated); });
    QBoxLayout* layout =
        column({m_verdict, m_editor, m_legend,
                row({pushButton(tr("Start from the open document"), this, [this] { copyOpenDocument(); }),
                     m_similar, Stretch()})},
               pageMargin, 10);
    layout->setStretchFactor(m_editor, 1);
    setLayout(layout);

    connect(m_editor, &QPlainTextEdit::textChanged, this, [this] {
        if (exactTextOf(*m_editor) != m_scoredText) // Tinting signals a change too.
            score();
    });
    for (const Worker* worker : {&m_scoring, &m_comparing})
        connect(worker, &Worker::failed, this,
                [this](const Error& error) { m_verdict->setText(error.message()); });
}

void ScratchPad::setRun(const RunPtr& run, const QString& label)
{
    m_request = {.run = run, .label = label};
    m_similar->setVisible(run && !run->models.empty());
    score();
}

void ScratchPad::clear()
{
    m_comparing.drop();
    setRun(nullptr, {});
}

void ScratchPad::score()
{
    m_scoring.drop();
    m_scoredText = exactTextOf(*m_editor);
    if (const QString stored = normalised(m_scoredText); stored != m_scoredText) {
        m_editor->setPlainText(stored);
        m_editor->moveCursor(QTextCursor::End);
    } else if (!m_request.run || m_scoredText.trimmed().isEmpty()) {
        display({.verdict = m_request.run && m_request.run->models.empty()
                                ? tr("Type or paste a text to see how a surrogate of this system scores it.")
                                : tr("Type or paste a text to see how this model scores it.")});
    } else if (m_scoredText.size() > longestScratchText) {
        display({.verdict =
                     tr("The scratch pad scores up to %1 characters.").arg(formatCount(longestScratchText))});
    } else {
        m_scoring.start(
            tr("Scoring"),
            [corpus = m_workspace.study().corpus, text = m_scoredText, request = m_request,
             names = m_workspace.annotator().displayNames()](const Job& job) {
                const DisplayScope coloured(names);
                return annotateText(*corpus, text, request, job);
            },
            [this](AnnotatedDocument annotated) { display(std::move(annotated)); });
    }
}

void ScratchPad::display(AnnotatedDocument annotated)
{
    m_annotated = std::move(annotated);
    m_verdict->setText(m_annotated.verdict);
    m_legend->describe(m_annotated);
    m_highlighter->setEvidence(m_annotated.evidence);
}

void ScratchPad::copyOpenDocument()
{
    const int document = m_workspace.focus().currentDocument();
    try {
        m_editor->setPlainText(m_workspace.study()
                                   .corpus->text(document < 0 ? m_request.run->documents[0] : document)
                                   .left(longestScratchText));
    } catch (const Error& error) {
        m_workspace.report(error);
    }
}

void ScratchPad::findSimilar()
{
    if (!m_annotated.evidence)
        return;
    m_comparing.start(
        tr("Comparing with training documents"),
        [corpus = m_workspace.study().corpus, run = m_request.run, text = m_scoredText](const Job& job) {
            return similarTrainingLink(*corpus, *run, -1, text, job);
        },
        [this](const Link& link) { m_workspace.requests().openLink(link); });
}

bool ScratchPad::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !m_annotated.evidence)
        return false;
    const auto* help = static_cast<QHelpEvent*>(event);
    const QTextCursor cursor = m_editor->cursorForPosition(help->pos());
    const int offset = cursor.position() - (m_editor->cursorRect(cursor).center().x() > help->x() ? 1 : 0);
    QToolTip::showText(help->globalPos(),
                       tooltipText(describeContribution(*m_annotated.evidence, m_annotated.text, offset)),
                       m_editor);
    return true;
}

} // namespace ductus
