#include "ui/pages/words/words_page.h"

#include "core/analysis/words/profile.h"
#include "core/questions/answers.h"
#include "core/report/words/concordance_sheet.h"
#include "ui/controls/controls.h"
#include "ui/documents/filter_bar.h"
#include "ui/pages/words/concordance_view.h"
#include "ui/pages/words/keyness_choice.h"
#include "ui/pages/words/search_bar.h"
#include "ui/sheets/sheet_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDeadlineTimer>
#include <QSplitter>
#include <QTabBar>

namespace ductus {

WordsPage::WordsPage(Workspace& workspace)
    : Page(workspace),
      m_tabs(tabBar({tr("Concordance"), tr("Frequency"), tr("Collocates"), tr("Keyness"), tr("Profile")}, this,
                    [this] { switchTab(); })),
      m_length(comboBox({tr("Words"), tr("2-grams"), tr("3-grams"), tr("4-grams"), tr("5-grams")}, this,
                        [this] { invalidate(); })),
      m_label(comboBox({}, this, [this] { invalidate(); })), m_search(new SearchBar),
      m_filter(
          new FilterBar(workspace, tr("Filter"), tr("In all documents, or filter: words<10, -set:test …"))),
      m_comparison(new KeynessChoice(workspace)), m_lines(new ConcordanceView(workspace)),
      m_sheet(new SheetView(workspace))
{
    m_length->setAccessibleName(tr("Words in a row"));
    m_label->setAccessibleName(tr("Author or class"));
    QBoxLayout* scope = row({m_label, m_filter});
    scope->setAlignment(m_label, Qt::AlignTop);
    QBoxLayout* controls = column({row({m_tabs, Stretch(), m_length}), m_search, scope, m_comparison});
    controls->setContentsMargins(pageMargin, 10, pageMargin, 8);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_lines);
    splitter->addWidget(m_sheet);
    rememberShare(splitter, "concordanceLines", 0.54);
    QBoxLayout* layout = column({controls, splitter}, 0, 0);
    layout->setStretchFactor(splitter, 1);
    setLayout(layout);

    // The old sheet stays through a short wait, which spares a flicker, but not through a long one.
    m_longWait.setSingleShot(true);
    m_longWait.setInterval(250);
    connect(&m_longWait, &QTimer::timeout, this, [this] {
        if (worker().isBusy())
            advise(tr("Computing…"));
    });
    connect(m_search, &SearchBar::changed, this, &WordsPage::invalidate);
    connect(m_filter, &FilterBar::changed, this, &WordsPage::invalidate);
    connect(m_comparison, &KeynessChoice::changed, this, &WordsPage::invalidate);
    connect(&workspace.focus(), &Focus::choiceChanged, this, &WordsPage::invalidate);
    connect(&worker(), &Worker::failed, this, &WordsPage::showFailure);
    connect(&worker(), &Worker::cancelled, this, [this] {
        m_lines->hide();
        m_sheet->showAdvice(tr("Cancelled."), tr("Try again"), [this] { invalidate(); });
    });
    switchTab();
}

void WordsPage::showKeyWordsOf(const Link& link)
{
    m_comparison->choose(link);
    m_tabs->setCurrentIndex(KeynessTab);
}

void WordsPage::focusEntry()
{
    for (QWidget* entry : std::initializer_list<QWidget*>{m_search, m_filter, m_comparison}) {
        if (!entry->isHidden()) {
            entry->setFocus(Qt::ShortcutFocusReason);
            return;
        }
    }
}

void WordsPage::focusSearch()
{
    if (m_search->isHidden())
        m_tabs->setCurrentIndex(ConcordanceTab);
    focusEntry();
}

void WordsPage::search(const QString& words)
{
    m_tabs->setCurrentIndex(ConcordanceTab);
    m_search->setText(words);
}

void WordsPage::reset()
{
    m_lines->clear();
    advise({});
    m_search->clear();
    setItems(m_label, profileLabels(*study().corpus), {});
    m_filter->setText({});
    m_comparison->reset();
}

void WordsPage::followRevision()
{
    setItems(m_label, profileLabels(*study().corpus), m_label->currentText());
}

void WordsPage::switchTab()
{
    const int tab = m_tabs->currentIndex();
    const bool searches = tab == ConcordanceTab || tab == CollocatesTab;
    m_search->setVisible(searches);
    m_length->setVisible(!searches);
    m_label->setVisible(tab == ProfileTab);
    m_filter->setVisible(tab != KeynessTab);
    m_comparison->setVisible(tab == KeynessTab);
    advise({});
    invalidate();
}

void WordsPage::advise(const QString& advice)
{
    m_lines->hide();
    m_sheet->showAdvice(advice);
}

void WordsPage::showFailure(const Error& error)
{
    const auto* mistake = dynamic_cast<const FilterError*>(&error);
    advise(mistake != nullptr ? tr("Mend the filter to see the words.") : error.message());
    if (mistake != nullptr && m_tabs->currentIndex() == KeynessTab)
        m_comparison->showMistake(*mistake);
    else if (mistake != nullptr)
        m_filter->showMistake(error);
}

void WordsPage::refresh()
{
    const auto tab = Tab(m_tabs->currentIndex());
    m_longWait.start();
    if (tab == ConcordanceTab && m_search->pattern().text.isEmpty())
        advise(tr("Type a word or a phrase to see every use of it in context."));
    else if (tab == CollocatesTab && m_search->pattern().text.isEmpty())
        advise(tr("Type a word or a phrase to see which words are found near it."));
    else if (tab == KeynessTab && !m_comparison->hasFirstSide())
        advise(tr("Choose a preset, or type a filter for the documents to compare."));
    else if (tab == ProfileTab && m_label->count() == 0)
        advise(tr("A profile needs documents with an author or a class."));
    else if (tab == ConcordanceTab)
        computeConcordance();
    else
        worker().start(tr("Counting words"), answering(question(tab)),
                       [this](Sheet sheet) { m_sheet->showSheet(std::move(sheet)); });
}

void WordsPage::showHitsSoFar(const Pattern& pattern, const std::shared_ptr<const std::vector<Hit>>& hits)
{
    m_longWait.stop();
    m_lines->show();
    m_lines->showHitsSoFar(pattern, hits);
    m_sheet->showAdvice(tr("The hits are counted once the search ends."));
}

void WordsPage::computeConcordance()
{
    m_lines->expectNewSearch();
    worker().start(
        tr("Searching"),
        [this, jobs = &workspace().jobs(), study = study(), corpus = study().corpus,
         asked = question(ConcordanceTab), names = workspace().annotator().displayNames(),
         pattern = m_search->pattern()](const Job& job) {
            // A quick search ends before its first lines are due, and is shown at once and whole.
            QDeadlineTimer due(80);
            const auto handOver = [&](const std::vector<Hit>& hits) {
                if (!due.hasExpired())
                    return;
                due.setRemainingTime(250);
                const auto first = std::make_shared<const std::vector<Hit>>(
                    hits.begin(), hits.begin() + std::min(sizeOf(hits), ConcordanceModel::rowsAtATime));
                jobs->post(job, [this, pattern, first] { showHitsSoFar(pattern, first); });
            };
            SearchResult searched =
                searchIn(*corpus, filteredSelection(study, asked.option("filter"), job, asked.system).documents,
                         pattern, job, handOver);
            Sheet sheet = worded([corpus, kept = std::make_shared<const SearchResult>(searched)](
                                     const Job&) { return hitsSheet(*corpus, *kept); },
                                 job, names, asked);
            return std::pair(std::move(searched), std::move(sheet));
        },
        [this](std::pair<SearchResult, Sheet> found) {
            m_lines->setVisible(!found.first.hits.empty());
            m_lines->showHits(found.first.pattern, std::move(found.first.hits));
            m_sheet->showSheet(std::move(found.second));
        });
}

Question WordsPage::question(Tab tab) const
{
    QJsonObject options = tab == KeynessTab ? m_comparison->sides() : QJsonObject{{"filter", m_filter->text()}};
    options["view"] = choices::wordViews[tab];
    if (tab == ConcordanceTab || tab == CollocatesTab)
        options["pattern"] = patternOption(m_search->pattern());
    else
        options["length"] = m_length->currentIndex() + 1;
    if (tab == ProfileTab)
        options["label"] = m_label->currentText();
    return {"words", workspace().focus().system(), {}, options};
}

} // namespace ductus
