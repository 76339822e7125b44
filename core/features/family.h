#pragma once

#include "core/base/options.h"
#include "core/base/random.h"
#include "core/text/pattern.h"

#include <memory>

namespace ductus {

/// Identifies a feature within its family: a 64-bit hash, so that extraction needs no shared table. Among
/// ten million features, the chance that any two collide is about three in a million.
/// Studies store keys: how a family computes them must never change.
using FeatureKey = std::uint64_t;

/// The key of a sequence that is `key`'s followed by `item`. The empty sequence has key 0.
constexpr FeatureKey extendKey(FeatureKey key, std::uint64_t item)
{
    return scramble(key + item + 0x9e3779b97f4a7c15ULL);
}

/// A document's text, tokenised once for all families.
struct Passage {
    explicit Passage(QString passageText) : text(std::move(passageText)), tokens(tokenise(text)) {}

    QString text;
    std::vector<Token> tokens;
};

/// One occurrence of a feature and the text that it came from.
struct Occurrence {
    FeatureKey key;
    Span span;
};

/// Finds one family's features in one document. It learns nothing, so its work serves every task.
class Extractor {
public:
    virtual ~Extractor() = default;
    /// Appends to `found`.
    virtual void extract(const Passage& passage, std::vector<Occurrence>& found) const = 0;
    /// The feature's name for people, from the text that one of its occurrences covers.
    virtual QString describe(QStringView covered) const = 0;

    /// What finds the feature in other documents.
    virtual Pattern patternFor(QStringView covered) const
    {
        return {QRegularExpression::escape(covered), Pattern::Regex, true};
    }
};

/// A feature family, as recipes name it.
struct Family {
    QString name;
    OptionSpecs options; ///< Includes `min_documents`.
    /// Throws Error if the options contradict each other.
    std::unique_ptr<Extractor> (*create)(const Options& options);
};

const std::vector<Family>& families();

/// A family with its options chosen.
struct FamilyChoice {
    const Family* family = nullptr;
    Options options;

    std::unique_ptr<Extractor> extractor() const { return family->create(options); }
    bool operator==(const FamilyChoice&) const = default;
};

} // namespace ductus
