#pragma once

#include "core/base/job.h"
#include "core/base/named_blobs.h"
#include "core/base/options.h"
#include "core/base/random.h"
#include "core/base/wording.h"
#include "core/features/passage.h"
#include "core/text/pattern.h"

#include <memory>
#include <optional>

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

/// The key of a text's code points, after those of `key`.
inline FeatureKey keyOf(QStringView text, FeatureKey key = 0)
{
    for (int offset = 0; offset < text.size();)
        key = extendKey(key, nextCodePoint(text, offset));
    return key;
}

/// The same in lower case.
inline FeatureKey lowerCaseKeyOf(QStringView text, FeatureKey key = 0)
{
    for (int offset = 0; offset < text.size();)
        key = extendKey(key, QChar::toLower(nextCodePoint(text, offset)));
    return key;
}

/// The same for a token. Invisible characters do not make a word another.
inline FeatureKey wordKeyOf(const Passage& passage, const Token& token, FeatureKey key = 0)
{
    const bool skipsInvisible = token.kind == TokenKind::Word && passage.rules != TextRules::OfFormat1;
    for (int offset = token.begin; offset < token.end;) {
        const char32_t code = nextCodePoint(passage.text, offset);
        if (code < 0x80 || !skipsInvisible || !isInvisible(code))
            key = extendKey(key, QChar::toLower(code));
    }
    return key;
}

/// One occurrence of a feature and the text that it came from.
struct Occurrence {
    FeatureKey key;
    Span span;
    float amount = 1; ///< A document's amounts of a feature add up. Only measures have another than 1.
};

/// Finds one family's features in one document. Safe to use from any thread.
class Extractor {
public:
    virtual ~Extractor() = default;

    /// Announces many documents, for an extractor that is quicker on a batch. `extract` works without it.
    virtual void prepare(const Corpus& /*corpus*/, const Selection& /*documents*/, const TextScope& /*scope*/,
                         const Job& /*job*/) const
    {
    }
    /// Appends to `found`.
    virtual void extract(const Passage& passage, std::vector<Occurrence>& found) const = 0;
    /// The name for people of the feature of one of the passage's occurrences.
    virtual QString describe(const Passage& passage, const Occurrence& occurrence) const = 0;
    /// What finds the feature in other documents, if a search can.
    virtual std::optional<Pattern> patternFor(QStringView /*covered*/) const { return {}; }
};

struct FamilyChoice;

/// What a family will take once it has learned from a text.
struct FamilyMemory {
    int columns = 0;
    double model = 0; ///< In bytes.
    double working = 0;
};

/// The blob that tells one version of a family's file from another.
inline const QString fileDigest = QStringLiteral("digest");
/// What the option `trained_on` may be, in a family that can learn from unlabelled text.
inline const QStringList textChoices{"training", "tested-genre", "test", "all"};

/// A feature family, as recipes name it.
struct Family {
    QString name;
    QString help;    ///< One line on what it finds.
    OptionSpecs own; ///< Its options, apart from those that all families have.
    /// Throws Error, naming what to install, if it needs something that is missing.
    std::function<std::unique_ptr<Extractor>(const FamilyChoice& choice)> create;

    /// Whether it gives a few real numbers, which are z-scored, and not counts.
    bool measures = false;
    QStringList languages; ///< Those that it has lists or tools for; empty if it needs none.
    /// Throws Error if the options contradict each other.
    std::function<void(const Options& options)> check;
    /// For a family that must see the training documents before it can extract. The blobs own their bytes.
    /// Its counts cannot be shared between tasks.
    std::function<NamedBlobs(const FamilyChoice& choice, const Corpus& corpus, const Selection& training,
                             Seed seed, const Job& job)>
        learn;
    Options defaults; ///< Its defaults for common options, where they differ.
    /// For a family that learns and may name a file. A run reads it once, before it trains, and `learn` finds
    /// the blobs in the choice. Throws Error if the file is unsound.
    std::function<NamedBlobs(const FamilyChoice& choice, const Corpus& corpus, const Job& job)> read;
    /// For a family of measures that learns too slowly for its memory to be estimated from a sample.
    std::function<FamilyMemory(const FamilyChoice& choice, double tokens)> memory;

    /// For a family that needs a layer or a package. Settles the choice of layer, and throws Error, naming the
    /// remedy, if something is missing for one of the documents.
    std::function<void(Options& options, const Corpus& corpus, const Selection& documents)> settle;

    /// Its own options, `language` if it has languages, and those of weighting.
    OptionSpecs options() const;
};

const std::vector<Family>& families();
/// Throws Error, naming the nearest, if there is none.
const Family& familyNamed(const QString& name);

/// A family with its options chosen.
struct FamilyChoice {
    const Family* family = nullptr;
    Options options;
    NamedBlobs learned;                 ///< From the family's `learn`, once it is fitted.
    TextScope scope = TextScope::Whole; ///< The same for all families of a recipe.

    static FamilyChoice withDefaults(const Family& family) { return {&family, defaultsOf(family.options())}; }

    std::unique_ptr<Extractor> extractor() const { return family->create(*this); }
    /// Whether it learns from more text than that of the training documents.
    bool isTransductive() const { return options.value("trained_on", textChoices[0]) != textChoices[0]; }
    /// Whether the two find the same features, however they weigh them.
    bool extractsAs(const FamilyChoice& other) const;
    bool operator==(const FamilyChoice&) const = default;
};

/// For a family that can `settle`: lets a recipe run without it where something is missing.
OptionSpec optionalOption();

/// A family's `create`, for an extractor that is constructed from its options.
template <typename T>
std::unique_ptr<Extractor> createFromOptions(const FamilyChoice& choice)
{
    return std::make_unique<T>(choice.options);
}

/// Text with its white space made visible.
QString withSpacesShown(QStringView text);

} // namespace ductus
