#pragma once

#include "core/analysis/explain/evidence.h"
#include "core/report/blocks/figure.h"
#include "core/text/layered_text.h"

#include <cstdint>
#include <optional>

namespace ductus {

/// A model's reasons, ready to be shown in a text.
struct ShownEvidence : Evidence {
    Series favouring; ///< What positive contributions speak for, and their colour.
    Series opposing;
    QString sum;   ///< How the parts add up to the score.
    QString words; ///< The strongest for and against.
};

/// A text and all that the reader marks in it.
struct AnnotatedDocument {
    QString text;
    QString heading;
    QString attributes;
    QString verdict; ///< The prediction and its runners-up.
    std::vector<Span> matches;
    std::vector<Span> quoted;
    Span signature;
    std::optional<ShownEvidence> evidence;
    QString whyNot;  ///< Why evidence was wanted and there is none.
    QString details; ///< Every attribute, one to a line.
    QString truth;   ///< The document's class, if it has one.
    QString called;  ///< The run's answer, if it gave one.
    bool isWrong = false;
    bool hasVector = false;
    std::vector<int> wrappingBreaks;
    LayeredText words; ///< From the first layer of words that has it.

    /// What the layer says of the word at `offset`: a line for each of those that are written as one.
    QStringList annotationsAt(int offset) const;
};

struct AnnotationRequest {
    std::vector<Pattern> marked;
    RunPtr run;
    bool wantsEvidence = true;
    QString label; ///< Empty for the predicted class.
    /// What to show in its place, where the document has a true class.
    enum Subject : std::uint8_t { Label, Truth, PredictedAgainstTruth } subject = Label;
};

AnnotatedDocument annotateDocument(const Corpus& corpus, int document, const AnnotationRequest& request,
                                   const Job& job);

/// Any text, scored by the run's first model.
AnnotatedDocument annotateText(const Corpus& corpus, const QString& text, const AnnotationRequest& request,
                               const Job& job);

/// The training documents most like `text`, ranked. `document` is the text's own, or -1.
Link similarTrainingLink(const Corpus& corpus, const Run& run, int document, const QString& text,
                         const Job& job);

/// The documents whose vectors are most like that of `document`, ranked.
Link similarVectorsLink(const Corpus& corpus, int document, const Job& job);

} // namespace ductus
