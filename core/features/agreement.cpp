// In Italian, what follows "I am" agrees with the writer's gender: "sono andata", "mi sento stanco".
// "Sono" is also "they are", but a plural then follows it, and only singulars are taken here.
#include "core/features/ngrams.h"

#include <QSet>

namespace ductus {
namespace {

QSet<QString> setOfWords(const char* words)
{
    const QStringList list = QString(words).split(' ');
    return {list.begin(), list.end()};
}

struct AgreementWords {
    QSet<QString> copulas = setOfWords("sono son ero sarò sarei fossi fui divento diventavo rimango rimanevo "
                                       "restavo sembro sembravo");
    /// Copulas only after "mi".
    QSet<QString> reflexives = setOfWords("sento sentivo sentii sentirei sentirò trovo trovavo ritrovo ritengo "
                                          "considero reputo definisco");
    QSet<QString> adverbs = setOfWords(
        "molto troppo tanto così cosi più piu già gia mai sempre ancora appena anche pure proprio davvero "
        "quasi abbastanza poi subito solo ormai mica nemmeno neanche neppure ben piuttosto super po pò io "
        "però comunque spesso talmente tutta tutto");
    /// Irregular participles, adjectives and nouns, without their final -o or -a.
    QSet<QString> stems = setOfWords(
        "stat nat mess pres fatt dett vist lett scritt rimast cors sces pers mort rott accort res chiest "
        "rispost "
        "convint iscritt commoss sorpres offes delus decis chius apert espress permess promess "
        "costrett dispost giunt moss arres confus illus distrutt sconvolt travolt coinvolt scoss ripres "
        "content stanc sicur cert pront curios sol stuf brav brutt bell pazz matt scem stupid fier orgoglios "
        "nervos ansios gelos timid tranquill seren sincer liber pien viv vecchi piccol grass magr pigr stran "
        "cattiv buon nuov unic ultim prim sazi svegli italian stess soddisfatt contrari perpless "
        "cretin pover ricc amic figli ragazz bambin esaust lent sord ciec");
    /// Nouns that end as participles do.
    QSet<QString> nouns =
        setOfWords("giornata serata mattinata cazzata stronzata vita partita minuto risultato "
                   "sabato mercato reato peccato aiuto sito subito seguito solito lato "
                   "puntata data entrata calamita patata");
    QSet<QString> women = setOfWords("donna mamma madre moglie sorella femmina studentessa signora ragazzina");
    QSet<QString> men = setOfWords("uomo papà padre marito fratello maschio studente signore ragazzino");
    QSet<QString> articles = setOfWords("un una la il l");
};

class Agreement : public Extractor {
public:
    explicit Agreement(const Options& /*options*/) {}

    void extract(const Passage& passage, std::vector<Occurrence>& found) const override
    {
        QStringList words;
        for (const Token& token : passage.tokens)
            words.append(token.in(passage.text).toString().toLower());
        const std::vector<Span> quotations = quotationsIn(passage.text);
        for (int first = 0; first < words.size(); ++first) {
            const auto [gender, last] = agreementFrom(words, first);
            if (gender == Unmarked)
                continue;
            const Span span{passage.tokens[first].begin, passage.tokens[last].end};
            if (std::ranges::none_of(quotations, [&](Span quoted) {
                    return quoted.begin < span.begin && span.begin < quoted.end;
                }))
                found.push_back({extendKey(0, gender), span});
        }
    }

    QString describe(const Passage& /*passage*/, const Occurrence& occurrence) const override
    {
        return occurrence.key == extendKey(0, Feminine) ? tr("first person, feminine")
                                                        : tr("first person, masculine");
    }

private:
    enum Gender : std::uint8_t { Unmarked, Feminine, Masculine };

    /// Closed quotations within a paragraph, so that a stray mark does not hide the rest of a text.
    static std::vector<Span> quotationsIn(const QString& text)
    {
        static const QRegularExpression quotation(R"(«[^«»\n]*»|“[^“”\n]*”|"[^"\n]*"|<<[^<>\n]*>>)");
        std::vector<Span> spans;
        for (const QRegularExpressionMatch& match : quotation.globalMatch(text))
            spans.push_back({int(match.capturedStart()), int(match.capturedEnd())});
        return spans;
    }

    /// The gender of a phrase that begins with the word at `first`, and its last word.
    std::pair<Gender, int> agreementFrom(const QStringList& words, int first) const
    {
        const QString& word = words[first];
        const QString before = words.value(first - 1);
        if (word == "me" || word == "io") {
            const QString next = words.value(first + 1);
            return {next == "stessa" ? Feminine : next == "stesso" ? Masculine : Unmarked, first + 1};
        }
        if (!m_words.copulas.contains(word) && !(before == "mi" && m_words.reflexives.contains(word)))
            return {Unmarked, first};

        bool afterArticle = false;
        constexpr int reach = 5;
        for (int last = first + 1; last < std::min(first + 1 + reach, sizeOf(words)); ++last) {
            const QString& next = words[last];
            if (m_words.articles.contains(next) && before != "ci") {
                afterArticle = true;
            } else if (next != "'" && next != "’" && !m_words.adverbs.contains(next) &&
                       !next.endsWith("mente")) {
                // "Sono un po' stanca" has no article, and "sono un disastro" says nothing of gender.
                return {genderOf(next, afterArticle && !words.mid(first, last - first).contains("po")), last};
            }
        }
        return {Unmarked, first};
    }

    Gender genderOf(const QString& word, bool afterArticle) const
    {
        if (m_words.women.contains(word))
            return Feminine;
        if (m_words.men.contains(word))
            return Masculine;
        if (!word.endsWith('a') && !word.endsWith('o'))
            return Unmarked;
        const QString stem = word.chopped(1);
        static const QSet<QString> persons = setOfWords("ragazz bambin figli amic unic sol");
        const bool isRegular = stem.size() > 3 && (stem.endsWith("at") || stem.endsWith("ut") ||
                                                   stem.endsWith("it") || stem.endsWith("issim"));
        const bool agrees = afterArticle
                                ? persons.contains(stem)
                                : m_words.stems.contains(stem) || (isRegular && !m_words.nouns.contains(word));
        return !agrees ? Unmarked : word.endsWith('a') ? Feminine : Masculine;
    }

    AgreementWords m_words;
};

} // namespace

Family agreementFamily()
{
    return {.name = "gender-agreement",
            .help = tr("Italian first-person agreement outside quotations, as in “sono andata”"),
            .create = createFromOptions<Agreement>,
            .languages = {"it"},
            .defaults = {{"weighting", "presence"}}};
}

} // namespace ductus
