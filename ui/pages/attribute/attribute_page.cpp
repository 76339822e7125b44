#include "ui/pages/attribute/attribute_page.h"

#include "core/analysis/attribution/authorship_case.h"
#include "core/corpus/revisions.h"
#include "core/paper/masked_case_report.h"
#include "ui/controls/dialogs.h"
#include "ui/controls/language_choice.h"
#include "ui/controls/masking.h"
#include "ui/documents/filter_bar.h"
#include "ui/pages/attribute/case_files.h"
#include "ui/sheets/sheet_view.h"

#include <QCheckBox>
#include <QDir>

namespace ductus {
namespace {

/// A report may have been handed in, so a later one goes into a folder beside its files.
QString freeFolderIn(const QString& folder)
{
    QString free = folder;
    for (int number = 2; QDir(free).exists(caseReportPdf); ++number)
        free = QDir(folder).filePath("case-report-" + QString::number(number));
    return free;
}

} // namespace

AttributePage::AttributePage(Workspace& workspace)
    : SheetPage(workspace),
      m_texts(comboBox({}, this, [this] { setSubject(m_texts->currentData().toString()); })),
      m_views(tabBar({tr("Answer"), tr("Evidence"), tr("Along the text")}, this, [this] { invalidate(); })),
      m_report(pushButton(tr("Case &report…"), this,
                          [this] {
                              askForPath(this, tr("Folder for the case report"), QFileDialog::Directory,
                                         [this](const QString& folder) { writeReport(folder); });
                          })),
      m_suspect(comboBox({}, this, [this] { invalidate(); })),
      m_known(
          new FilterBar(workspace, tr("Known texts"), tr("Compare with all known texts, or type a filter"))),
      m_masksIdentity(new QCheckBox(tr("Mask &names"))), m_masksTopic(new QCheckBox(tr("Mask t&opic"))),
      m_writing(workspace.jobs())
{
    m_masksIdentity->setChecked(true);
    m_masksIdentity->setToolTip(tr("Leave out greetings, signatures, quotations and names"));
    m_masksTopic->setToolTip(tr("Read only function words and punctuation"));
    m_rows = {
        addControls({labelFor(m_texts, tr("Te&xt")), m_texts, m_views, Stretch(),
                     pushButton(tr("A&dd a text…"), this, [this] { askForText(); }), m_report}),
        addControls({labelFor(m_suspect, tr("&Suspect")), m_suspect, m_known, m_masksIdentity, m_masksTopic})};
    m_known->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    connect(m_masksIdentity, &QCheckBox::clicked, this, &AttributePage::invalidate);
    connect(m_masksTopic, &QCheckBox::clicked, this, &AttributePage::invalidate);
    connect(m_known, &FilterBar::changed, this, &AttributePage::invalidate);
    connect(view(), &SheetView::linkActivated, this, [this](const Link& link) {
        if (chosenText() < 0 && link.documents.size() == 1 &&
            link.detail == study().corpus->key(link.documents[0]))
            setSubject(link.detail);
    });
    connect(&m_writing, &Worker::failed, &workspace, &Workspace::report);
    connect(&m_writing, &Worker::cancelled, this,
            [this] { this->workspace().announce(tr("The export was cancelled.")); });
}

void AttributePage::setSubject(const QString& key)
{
    m_text = key;
    invalidate();
    emit subjectChanged();
}

void AttributePage::reset()
{
    SheetPage::reset();
    m_writing.drop();
    m_text.clear();
    m_questioned.clear();
    m_answers.reset();
    m_suspect->clear();
    m_masksIdentity->setChecked(true);
    m_masksTopic->setChecked(false);
    const QSignalBlocker views(m_views);
    const QSignalBlocker filter(m_known);
    m_views->setCurrentIndex(AnswerView);
    m_known->setText({});
}

void AttributePage::followRevision()
{
    // Whoever has just added questioned texts wants their answers.
    const Corpus& corpus = *study().corpus;
    if (!corpus.revisions)
        return;
    const CorpusEdit& latest = editLogOf(corpus).back();
    if (const Selection asked = intersected(latest.documents, unlabelledDocuments(corpus)); !asked.empty())
        m_text = asked.size() == 1 ? corpus.key(asked[0]) : QString();
}

void AttributePage::fillChoices()
{
    const Corpus& corpus = *study().corpus;
    m_texts->clear();
    if (m_questioned.size() > 1)
        m_texts->addItem(tr("All %1").arg(formatCount(sizeOf(m_questioned))), QString());
    for (const int document : m_questioned)
        m_texts->addItem(shortNameOf(corpus, document), corpus.key(document));
    m_texts->setCurrentIndex(std::max(0, m_texts->findData(m_text)));
    const QString suspect = m_suspect->currentText();
    setItems(m_suspect, QStringList{tr("none: ask who wrote it")} + authorColumn(corpus).values, suspect);
    m_views->setVisible(chosenText() >= 0);
}

void AttributePage::askForText()
{
    emit workspace().requests().addDocumentsWanted();
}

int AttributePage::chosenText() const
{
    return m_texts->currentIndex() - (m_questioned.size() > 1 ? 1 : 0);
}

Question AttributePage::caseQuestion() const
{
    return {.kind = "attribution",
            .options = {{"suspect", m_suspect->currentIndex() > 0 ? m_suspect->currentText() : QString()},
                        {"filter", m_known->text().trimmed()},
                        {"keeps_names", !m_masksIdentity->isChecked()},
                        {"masks_topic", m_masksTopic->isChecked()}}};
}

Answers AttributePage::answersFor(const Question& question)
{
    const bool isSameCase = std::exchange(m_caseOptions, question.options) == question.options;
    m_answers = isSameCase && m_answers ? m_answers->updatedTo(study()) : Answers(study());
    return *m_answers;
}

void AttributePage::refresh()
{
    m_questioned = latestQuestioned(*study().corpus);
    for (QWidget* controls : m_rows)
        controls->setVisible(!m_questioned.empty());
    if (m_questioned.empty()) {
        worker().drop();
        view()->showAdvice(tr("There is no questioned text. Add a text without a label, and this page compares "
                              "it with the labelled ones."),
                           tr("Add a text…"), [this] { askForText(); });
        return;
    }
    fillChoices();
    Question question = caseQuestion();
    const Answers answers = answersFor(question);
    question.options["text"] = m_texts->currentData().toString();
    question.options["view"] =
        choices::attributionViews[chosenText() < 0 ? AnswerView : m_views->currentIndex()];
    compute([answers, question](const Job& job) { return answers.to(question, job); }, question);
}

void AttributePage::writeReport(const QString& folder)
{
    const int text = chosenText();
    m_writing.start(
        tr("Exporting"),
        [answers = answersFor(caseQuestion()), question = caseQuestion(),
         texts = text < 0 ? indices(sizeOf(m_questioned)) : std::vector{text},
         rolls = text >= 0 && m_views->currentIndex() == RollingView, mask = exportMask(),
         language = LanguageChoice::ofExports()](const Job& job) {
            const AuthorshipCasePtr authorship = answers.authorshipCase(question, job);
            std::vector<RollingAttribution> rolling;
            if (rolls)
                rolling.push_back(rollAlong(*authorship, texts[0], 0, job));
            const LanguageScope scope(language);
            return std::make_shared<CaseFiles>(maskedCaseReport(*authorship, texts, rolling, mask, job));
        },
        [this, destination = destinationFor(study(), freeFolderIn(folder))](
            const std::shared_ptr<CaseFiles>& report) { drawReport(report, destination); });
}

void AttributePage::drawReport(const std::shared_ptr<CaseFiles>& report, const Destination& folder)
{
    if (report->drawNextFigure()) {
        // An empty job lets the window answer between figures, and the user cancel.
        m_writing.start(
            tr("Exporting"), [](const Job&) { return true; },
            [this, report, folder](bool) { drawReport(report, folder); });
        return;
    }
    m_writing.start(
        tr("Exporting"),
        [report, folder](const Job& job) {
            return writeOutput(folder, Purpose::Exhibits, report->files(job), job);
        },
        [this, pseudonyms = report->pseudonyms()](const QStringList& paths) {
            workspace().announce(tr("Wrote %1.").arg(listed(paths)));
            if (!pseudonyms.isEmpty())
                tellOfPseudonyms(pseudonyms);
        });
}

void AttributePage::tellOfPseudonyms(const QMap<QString, QString>& pseudonyms)
{
    const QString suspect = caseQuestion().option("suspect");
    QStringList sentences;
    if (pseudonyms.contains(suspect))
        sentences << tr("It calls the suspect %1.").arg(pseudonyms[suspect]);
    sentences << tr("To name them, untick File › Mask e-mail addresses and phone numbers in exports, and write "
                    "the report again.");
    showMessage(this, QMessageBox::Information,
                tr("The report has pseudonyms for authors who are known by an address."), sentences.join(' '));
}

} // namespace ductus
