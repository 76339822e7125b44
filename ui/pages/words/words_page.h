#pragma once

#include "core/analysis/words/key_words.h"
#include "core/corpus/search.h"
#include "core/report/blocks/sheet.h"
#include "ui/pages/page.h"

#include <QTimer>

class QComboBox;
class QTabBar;

namespace ductus {

class ConcordanceView;
class FilterBar;
class KeynessChoice;
class SearchBar;
class SheetView;

/// A concordancer's tools: concordance, frequency lists, collocates, keyness and profiles.
class WordsPage : public Page {
    Q_OBJECT

public:
    explicit WordsPage(Workspace& workspace);

    /// Compares the link's documents with the rest of the corpus.
    void showKeyWordsOf(const ductus::Link& link);
    void focusEntry() override;
    /// Turns to the concordance, if this view has no search.
    void focusSearch();
    void search(const QString& words);

protected:
    void reset() override;
    void followRevision() override;
    void refresh() override;

private:
    enum Tab : std::uint8_t { ConcordanceTab, FrequencyTab, CollocatesTab, KeynessTab, ProfileTab };

    void switchTab();
    void advise(const QString& advice);
    void showFailure(const Error& error);
    Question question(Tab tab) const;
    void showHitsSoFar(const Pattern& pattern, const std::shared_ptr<const std::vector<Hit>>& hits);
    void computeConcordance();

    QTabBar* m_tabs;
    QComboBox* m_length;
    QComboBox* m_label;
    SearchBar* m_search;
    FilterBar* m_filter;
    KeynessChoice* m_comparison;
    ConcordanceView* m_lines;
    SheetView* m_sheet;
    QTimer m_longWait;
};

} // namespace ductus
