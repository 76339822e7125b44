#include "core/analysis/attribution/style_mask.h"

#include "core/analysis/attribution/borrowed_parts.h"
#include "core/text/contacts.h"
#include "core/text/layout.h"
#include "core/text/web_markup.h"
#include "core/text/word_lists.h"

namespace ductus {
namespace {

enum class Hidden : std::uint8_t { No, Name, Signature, Quotation };

/// A line that opens may only be wrapped, but its capital tells nothing either way.
bool opensSentenceAt(const QString& text, const std::vector<Token>& tokens, int index)
{
    if (index == 0)
        return true;
    const Token& before = tokens[index - 1];
    return Span{before.end, tokens[index].begin}.in(text).contains('\n') ||
           QStringView(u".!?:…\"“‘'«(-—*").contains(text[before.begin]);
}

/// 0 for a line so short that chance repeats it.
FeatureKey stockLineKey(QStringView line)
{
    constexpr int fewestSpaces = 3;
    return line.count(' ') < fewestSpaces ? 0 : keyOf(line);
}

/// Typographic marks are the typesetter's.
QStringView plainForm(QStringView token)
{
    if (token == u"‘" || token == u"’")
        return u"'";
    return token == u"“" || token == u"”" ? u"\"" : token;
}

std::vector<Hidden> hiddenParts(const QString& text, const std::vector<Token>& tokens,
                                const std::function<bool(QStringView)>& isStock)
{
    std::vector<Hidden> hidden;
    for (const Markup markup : markupOf(text, tokens))
        hidden.push_back(markup == Markup::Url || markup == Markup::Mention ? Hidden::Name : Hidden::No);
    const auto hide = [&](const std::vector<Span>& spans, Hidden kind) {
        for (const Span& span : spans) {
            for (auto token = std::ranges::lower_bound(tokens, span.begin, {}, &Token::begin);
                 token != tokens.end() && token->begin < span.end; ++token)
                hidden[token - tokens.begin()] = kind;
        }
    };
    hide(contactsIn(text), Hidden::Name);
    hide(greetingsAndSignaturesIn(text, isStock), Hidden::Signature);
    hide(quotationsIn(text), Hidden::Quotation);
    return hidden;
}

} // namespace

MaskedText MaskedText::part(int first, int count) const
{
    const Word from = words[first];
    const Word to = first + count < size() ? words[first + count] : Word{sizeOf(text), sizeOf(skeleton)};
    MaskedText cut{text.sliced(from.inText, to.inText - from.inText),
                   skeleton.sliced(from.inSkeleton, to.inSkeleton - from.inSkeleton)};
    for (const Word& word : std::span(words).subspan(first, count))
        cut.words.push_back(
            {word.inText - from.inText, word.inSkeleton - from.inSkeleton, word.inSource, word.number});
    return cut;
}

StyleSample MaskedText::sample(int first, int count, bool masksTopic) const
{
    const MaskedText cut = part(first, count);
    return {masksTopic ? cut.skeleton : cut.text, cut.skeleton, count};
}

StyleMask::StyleMask(const Corpus& corpus, const Selection& known, bool masksIdentity, const Job& job)
    : m_masksIdentity(masksIdentity)
{
    constexpr int enoughCharacters = 200'000;
    for (const Selection& group : corpus.groups.split(known)) {
        absl::flat_hash_set<FeatureKey> lines;
        for (const int document : group) {
            job.throwIfCancelled();
            const QString text = ownText(corpus.text(document).left(enoughCharacters));
            for (const Span& line : filledLines(text))
                lines.insert(stockLineKey(line.in(text)));
            const std::vector<Token> tokens = tokenise(text);
            for (int index = 0; index < sizeOf(tokens); ++index) {
                if (tokens[index].kind != TokenKind::Word)
                    continue;
                const QStringView word = tokens[index].in(text);
                Uses& uses = m_uses[lowerCaseKeyOf(word)];
                ++uses.all;
                uses.lowerCase += word[0].isUpper() ? 0 : 1;
                uses.capitalised += word[0].isUpper() && !opensSentenceAt(text, tokens, index) ? 1 : 0;
            }
        }
        for (const FeatureKey line : lines)
            ++m_groupsWithLine[line];
    }
    m_groupsWithLine.erase(0);
    chooseFunctionWords(corpus.language);
}

void StyleMask::chooseFunctionWords(const QString& language)
{
    constexpr double leastCover = 0.25; // A language's own list covers about half of its running words.
    constexpr int standIns = 150;
    std::vector<std::pair<int, FeatureKey>> byFrequency;
    double total = 0;
    for (const auto& [key, uses] : m_uses) {
        byFrequency.emplace_back(uses.lowerCase, key);
        total += uses.all;
    }
    for (const QString& code : language.isEmpty() ? QStringList{"en", "it"} : QStringList{language}) {
        for (const WordList& list : wordLists(code, "class")) {
            for (const QString& word : list.entries)
                m_functionWords.insert(lowerCaseKeyOf(word));
        }
        double covered = 0;
        for (const FeatureKey key : m_functionWords)
            covered += m_uses.contains(key) ? m_uses.at(key).all : 0;
        if (covered >= leastCover * total)
            return;
        m_functionWords.clear();
    }
    std::ranges::sort(byFrequency, std::greater());
    for (const auto& [count, key] : firstOf(std::move(byFrequency), standIns))
        m_functionWords.insert(key);
}

bool StyleMask::isName(QStringView word, FeatureKey key, bool opensSentence) const
{
    const auto found = m_uses.find(key);
    const Uses uses = found == m_uses.end() ? Uses() : found->second;
    if (!word[0].isUpper())
        return uses.capitalised > uses.lowerCase;
    const bool isShouted = word.size() > 1 && word[1].isUpper();
    return (!opensSentence && !isShouted) || uses.lowerCase == 0 || uses.capitalised > uses.lowerCase;
}

MaskedText StyleMask::operator()(const QString& text, bool isKnown) const
{
    // In two other groups, so that known and questioned texts are treated alike.
    const auto isStock = [&](QStringView line) {
        const auto found = m_groupsWithLine.find(stockLineKey(line));
        return found != m_groupsWithLine.end() && found->second >= (isKnown ? 3 : 2);
    };
    const std::vector<Token> tokens = tokenise(text);
    std::vector<Hidden> hidden =
        m_masksIdentity ? hiddenParts(text, tokens, isStock) : std::vector(tokens.size(), Hidden::No);
    MaskedText masked;
    int end = 0;
    int number = 0;
    for (int index = 0; index < sizeOf(tokens); ++index) {
        const Token& token = tokens[index];
        number += token.isWord() ? 1 : 0;
        const QStringView form = plainForm(token.in(text));
        const FeatureKey key = lowerCaseKeyOf(form);
        const bool isContent = token.isWord() && !m_functionWords.contains(key);
        if (m_masksIdentity && hidden[index] == Hidden::No && isContent &&
            (token.kind == TokenKind::Redaction ||
             (token.kind == TokenKind::Word && isName(form, key, opensSentenceAt(text, tokens, index)))))
            hidden[index] = Hidden::Name;
        if (hidden[index] != Hidden::No) {
            int& count = hidden[index] == Hidden::Name        ? masked.nameWords
                         : hidden[index] == Hidden::Signature ? masked.signatureWords
                                                              : masked.quotedWords;
            count += token.isWord() ? 1 : 0;
            continue;
        }
        if (token.begin > std::exchange(end, token.end) && !masked.text.isEmpty()) {
            masked.text += ' ';
            masked.skeleton += ' ';
        }
        if (token.isWord())
            masked.words.push_back({sizeOf(masked.text), sizeOf(masked.skeleton), token.begin, number});
        masked.text += form;
        masked.skeleton += isContent ? QStringView(u"*") : form;
    }
    return masked;
}

} // namespace ductus
