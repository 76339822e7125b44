#pragma once

#include "core/analysis/explain/explanation.h"
#include "core/report/blocks/figure.h"

#include <optional>

namespace ductus {

/// A model's reasons, ready to be shown in a text.
struct Evidence {
    Explanation explanation;
    Series favouring; ///< What positive contributions speak for, and their colour.
    Series opposing;
    QString sum;   ///< How the parts add up to the score.
    QString words; ///< The strongest for and against.
};

/// A text and all that the reader marks in it.
struct Reading {
    QString text;
    QString heading;
    QString attributes;
    QString verdict; ///< The prediction and its runners-up.
    std::vector<Span> matches;
    std::vector<Span> quoted;
    Span signature;
    std::optional<Evidence> evidence;
    QString obstacle; ///< Why evidence was wanted and there is none.
};

struct ReadingRequest {
    std::vector<Pattern> marked;
    RunPtr run;
    bool wantsEvidence = true;
    QString label; ///< Empty for the predicted class.
};

Reading readingOf(const Corpus& corpus, int document, const ReadingRequest& request, const Job& job);

/// Any text, scored by the run's first model.
Reading readingOfText(const Corpus& corpus, const QString& text, const ReadingRequest& request);

/// The training documents most like `text`, ranked. `document` is the text's own, or -1.
Link similarTrainingLink(const Corpus& corpus, const Run& run, int document, const QString& text,
                         const Job& job);

} // namespace ductus
