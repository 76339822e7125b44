#include "core/features/kinds.h"
#include "core/features/masking.h"
#include "core/text/sentences.h"

#include <QLocale>

namespace ductus {
namespace {

/// Its groups are, in order, a date, a time, money, a percentage and a number.
QRegularExpression figureExpression()
{
    QStringList months{"sept"};
    for (const QLocale::Language language : {QLocale::English, QLocale::Italian}) {
        for (int month = 1; month <= 12; ++month) {
            const QString name = QLocale(language).monthName(month);
            months << name << name.left(3);
        }
    }
    QString pattern = R"((?<!\w)(?:
        ( \d{4}-\d\d-\d\d | \d\d?[/.-]\d\d?[/.-](?:\d{4}|\d\d) | \d\d?/\d\d?
        | DAY\ (?:of\ )?MONTH(?:,?\ \d{4})? | MONTH\.?\ (?:\d{4}|DAY(?:,?\ \d{4})?) )
      | ( \d\d?(?::\d\d){0,2}\ ?[ap](?:m|\.m\.) | \d\d?(?::\d\d){1,2} )
      | ( \p{Sc}\ ?NUMBER(?:k|m|mm|bn)? | NUMBER\ ?(?:\p{Sc}(?!\d)|euros?|eur|usd|gbp|dollar[sio]?|lire|sterline|cents?) )
      | ( NUMBER\ ?(?:%|per\ ?cento?) )
      | ( NUMBER(?:st|nd|rd|th|°)? )
    )(?!\w))";
    pattern.replace("DAY", R"(\d\d?(?:st|nd|rd|th|°)?)")
        .replace("MONTH", "(?:" + months.join('|') + ')')
        .replace("NUMBER", R"(\d++(?:[.,]\d++){0,6}+)");
    return QRegularExpression(pattern, QRegularExpression::ExtendedPatternSyntaxOption |
                                           QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

class Entities : public Extractor {
public:
    explicit Entities(const Options& /*options*/) {}

    void extract(const Passage& passage, std::vector<Occurrence>& found) const override
    {
        static const QRegularExpression expression = figureExpression();
        std::vector<Span> figures;
        for (const QRegularExpressionMatch& match : expression.globalMatch(passage.text)) {
            figures.push_back({int(match.capturedStart()), int(match.capturedEnd())});
            add(match.lastCapturedIndex() - 1, passage, figures.back(), found);
        }
        for (const std::span<const Token> sentence : sentencesOf(passage.text, passage.tokens, passage.rules))
            addNames(passage, sentence, figures, found);
    }

    QString describe(const Passage& passage, const Occurrence& occurrence) const override
    {
        const int kind = kindOfKey(occurrence.key);
        const QString name =
            QStringList{tr("date"), tr("time"), tr("money"), tr("percentage"), tr("number"), tr("name")}[kind];
        return occurrence.key == keyOfKind(kind) ? tr("any %1").arg(name)
                                                 : name + ": " + maskedText(occurrence.span.in(passage.text));
    }

private:
    static constexpr int nameKind = 5;

    /// The kind, and the form in which it is written: never the value, which tells of the topic.
    static void add(int kind, const Passage& passage, Span span, std::vector<Occurrence>& found)
    {
        FeatureKey form = 0;
        for (const Occurrence& character : maskedCharactersIn(passage.text, span))
            form = extendKey(form, character.key);
        found.push_back({keyOfKind(kind), span});
        found.push_back({keyOfKind(kind, form), span});
    }

    static void addNames(const Passage& passage, std::span<const Token> sentence,
                         const std::vector<Span>& figures, std::vector<Occurrence>& found)
    {
        const int opening = std::ranges::find_if(sentence, &Token::isWord)->begin;
        const auto isName = [&](const Token& token) {
            const QStringView word = token.in(passage.text);
            if (token.kind != TokenKind::Word)
                return word == u"<NAME/>";
            const auto figure = std::ranges::upper_bound(figures, token.begin, {}, &Span::end);
            return token.begin != opening && word.size() > 1 && word[0].isUpper() && word[1].isLower() &&
                   (figure == figures.end() || figure->begin > token.begin);
        };
        for (auto token = sentence.begin(); token != sentence.end(); ++token) {
            if (!isName(*token))
                continue;
            const int begin = token->begin;
            while (token + 1 != sentence.end() && isName(token[1]) &&
                   Span{token->end, token[1].begin}.in(passage.text) == u" ")
                ++token;
            add(nameKind, passage, {begin, token->end}, found);
        }
    }
};

} // namespace

Family entitiesFamily()
{
    return {.name = "entities",
            .help = tr("Dates, times, money, numbers and capitalised names, and how they are written"),
            .create = createFromOptions<Entities>};
}

} // namespace ductus
