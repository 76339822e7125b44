#pragma once

#include "core/analysis/attribution/length_validation.h"

namespace ductus {

/// What is asked about the questioned texts.
struct CaseSettings {
    QString suspect; ///< Empty to ask which of the candidates wrote them.
    /// The documents of the candidates, or of the reference population; else usualKnownDocuments().
    std::optional<Selection> known;
    QString knownFilter; ///< How the user chose them.
    MaskChoice masking;
    double outsiderPrior = 0.25; ///< The chance, before reading a text, that no candidate wrote it.
};

/// The answer for a questioned text, and what it rests on.
struct TextVerdict {
    AuthorAnswer answer;
    const LengthValidation* validation = nullptr; ///< The case's. Null if nothing was compared.
    Likeness likeness;                            ///< The mean over its windows.
    bool isMixed = false;                         ///< Its windows give answers that contradict each other.
};

/// Questioned texts, the known ones that they are compared with, and the models of those. Immutable, and safe
/// to use from any thread. See docs/attribute.md.
class AuthorshipCase {
public:
    /// Throws Error if there are not two authors, or the suspect is none of them.
    AuthorshipCase(CorpusPtr corpus, std::vector<QuestionedText> questioned, CaseSettings settings,
                   const Job& job);

    const Corpus& corpus() const { return *m_corpus; }
    const CaseSettings& settings() const { return m_settings; }
    const std::vector<QuestionedText>& questioned() const { return m_questioned; }
    const CaseMaterial& material() const { return m_material; }
    const QStringList& authors() const { return m_material.authors; }
    /// Among authors(), or -1.
    int suspect() const { return m_suspect; }
    const std::vector<TextVerdict>& verdicts() const { return m_verdicts; }

    /// Of the validated lengths, the longest within `words`; 0 if there is none.
    int lengthWithin(int words) const;
    // The rest is only for a case that has such a length.
    const LengthValidation& validationAt(int length, const Job& job) const;
    std::vector<Likeness> compareWindows(int text, const std::vector<int>& starts, int length,
                                         const Job& job) const;
    AuthorAnswer answerFor(const Likeness& likeness, const LengthValidation& validation) const;
    const StyleModel& model() const { return *m_model; }
    /// The word of each column of the model's rates.
    const QStringList& words() const { return m_words; }

private:
    Selection knownDocuments() const;
    TextVerdict verdictFor(int text, const Job& job) const;

    CorpusPtr m_corpus;
    CaseSettings m_settings;
    std::vector<QuestionedText> m_questioned;
    CaseMaterial m_material;
    int m_suspect = -1;
    AuthorAnswer::Obstacle m_obstacle = AuthorAnswer::None; ///< To every text.
    std::vector<int> m_lengths;
    std::unique_ptr<StyleModel> m_model;
    std::unique_ptr<HeldOutModels> m_heldOut;
    QStringList m_words;
    std::array<Lazy<LengthValidation>, trialLengths.size()> m_validations;
    std::vector<TextVerdict> m_verdicts;
};

using AuthorshipCasePtr = std::shared_ptr<const AuthorshipCase>;

} // namespace ductus
