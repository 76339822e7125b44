#include "core/formats/decoders/conllu.h"

#include "core/base/wording.h"

#include <QRegularExpression>
#include <QSet>

namespace ductus {
namespace {

enum ConlluColumn : std::uint8_t {
    IdColumn,
    FormColumn,
    LemmaColumn,
    TagColumn,
    FineTagColumn,
    FeaturesColumn,
    HeadColumn,
    RelationColumn,
    MiscColumn = 9,
    ConlluColumns
};

/// The value of the first of `keys` in a list such as "SpaceAfter=No|NER=B-PER".
std::optional<QStringView> miscValue(QStringView misc, std::initializer_list<QStringView> keys)
{
    for (const QStringView item : misc.tokenize(u'|')) {
        for (const QStringView key : keys) {
            if (item.startsWith(key, Qt::CaseInsensitive))
                return item.sliced(key.size());
        }
    }
    return {};
}

QString spaceAfterIn(QStringView misc)
{
    if (const std::optional<QStringView> spaces = miscValue(misc, {u"SpacesAfter="})) {
        QString text = spaces->toString().replace("\\r\\n", "\n").replace("\\n", "\n").replace("\\t", "\t");
        return text.replace("\\s", " ").trimmed().isEmpty() ? text : QStringLiteral(" ");
    }
    return miscValue(misc, {u"SpaceAfter=No"}) ? QString() : QStringLiteral(" ");
}

class ConlluParser {
public:
    explicit ConlluParser(const QString& path) { m_file.path = path; }

    void take(QStringView line)
    {
        ++m_line;
        while (!line.isEmpty() && line.back().isSpace())
            line.chop(1);
        if (line.isEmpty() || line.startsWith('#'))
            closeSentence();
        if (line.startsWith('#'))
            takeComment(line.sliced(1).toString());
        else if (!line.isEmpty())
            takeCells(line.split(u'\t'));
    }

    Conllu finish() &&
    {
        closeSentence();
        if (m_file.sentences.empty())
            throw Error({m_file.path, 1}, tr("The file has no sentence in CoNLL-U."));
        if (m_sentence.comments.contains("text"))
            fail(tr("The file ends before the words of its last sentence."), tr("It may have been cut short."));
        m_file.values = m_codes.values();
        return std::move(m_file);
    }

private:
    [[noreturn]] void fail(const QString& cause, const QString& remedy) const
    {
        throw Error({m_file.path, m_line}, cause, remedy);
    }

    void takeComment(const QString& comment)
    {
        m_sentence.line = m_sentence.line > 0 ? m_sentence.line : m_line;
        m_sentence.comments[comment.section('=', 0, 0).simplified()] = comment.section('=', 1).trimmed();
    }

    void takeCells(const QList<QStringView>& cells)
    {
        if (cells.size() != ConlluColumns)
            fail(tr("This line has %1, where CoNLL-U has 10.")
                     .arg(counted(cells.size(), "%n column", "%n columns")),
                 tr("Separate the columns by tabs, and write _ in those that are empty."));
        const QStringView id = cells[IdColumn].trimmed();
        if (id.contains('.') && id.toDouble() > 0)
            return;
        const QList<QStringView> range = id.split(u'-');
        const int number = range[0].toInt();
        const bool isInToken = sizeOf(m_file.tokens) > m_sentence.firstToken &&
                               m_file.tokens.back().endWord > sizeOf(m_file.words);
        if (number == 1 && !isInToken)
            closeSentence();
        const int expected = sizeOf(m_heads) + 1;
        const int last = range.back().toInt();
        constexpr int mostWordsInAToken = 100;
        if (number != expected ||
            (range.size() > 1 && (isInToken || last < number || last - number > mostWordsInAToken)))
            fail(tr("The word has the number %1, where %2 should follow.")
                     .arg(inQuotes(id.toString()), QString::number(expected)),
                 tr("Number the words of each sentence from 1, and leave none out."));
        m_sentence.line = m_sentence.line > 0 ? m_sentence.line : m_line;
        if (!isInToken) {
            m_file.tokens.push_back({*m_spellings.insert(cells[FormColumn].toString()),
                                     spaceAfterIn(cells[MiscColumn]), m_line, sizeOf(m_file.words),
                                     sizeOf(m_file.words) + 1 + last - number});
            m_forms.clear();
            m_tokenMisc = cells[MiscColumn].toString();
        }
        if (range.size() == 1)
            takeWord(cells);
    }

    void takeWord(const QList<QStringView>& cells)
    {
        const auto code = [&](ConlluColumn column) {
            const QStringView value = cells[column].trimmed();
            return value == u"_" ? 0 : m_codes.codeOf(value.toString());
        };
        bool isNumber = true;
        const int head = cells[HeadColumn] == u"_" ? 0 : cells[HeadColumn].toInt(&isNumber);
        if (!isNumber || head < 0)
            fail(tr("The head %1 is not the number of a word.").arg(inQuotes(cells[HeadColumn].toString())),
                 tr("Write 0 for the root, and _ if the sentence is not parsed."));
        m_heads.emplace_back(head, m_line);
        m_file.words.push_back({{},
                                -1,
                                {code(LemmaColumn), code(TagColumn), code(FineTagColumn), code(FeaturesColumn),
                                 code(RelationColumn), m_codes.codeOf(entityIn(cells[MiscColumn]))}});
        m_forms.append(cells[FormColumn].toString());
        if (m_file.tokens.back().endWord == sizeOf(m_file.words))
            shareToken();
    }

    /// Taggers write B-PER and I-PER, add S-, E-, U- and L-, or give the bare type.
    QString entityIn(QStringView misc)
    {
        static const QRegularExpression entity(R"(\A(?:([BIESUL])-)?(.+?)(_\d+)?\z)");
        const auto valueIn = [](QStringView list) { return miscValue(list, {u"NER=", u"NE=", u"name="}); };
        const QString value = valueIn(misc).value_or(valueIn(m_tokenMisc).value_or(u"O")).toString();
        if (value == "O" || value == "_" || value.isEmpty()) {
            m_entity.clear();
            return {};
        }
        const QRegularExpressionMatch parts = entity.match(value);
        const QString name = parts.captured(2) + parts.captured(3);
        const bool opens = parts.hasCaptured(1) && QStringView(u"BSU").contains(parts.capturedView(1)) &&
                           (m_forms.isEmpty() || valueIn(misc));
        return (std::exchange(m_entity, name) != name || opens ? "B-" : "I-") + parts.captured(2);
    }

    /// "do" and "n't" each get their part of "don't". "di" and "il" both get all of "del".
    void shareToken()
    {
        const Conllu::Token& token = m_file.tokens.back();
        const bool isSpelled = m_forms.join(QString()) == token.form;
        for (int index = 0, begin = 0; index < m_forms.size(); begin += sizeOf(m_forms[index++]))
            m_file.words[token.firstWord + index].span =
                isSpelled ? Span{begin, begin + sizeOf(m_forms[index])} : Span{0, sizeOf(token.form)};
    }

    void closeSentence()
    {
        if (sizeOf(m_file.tokens) == m_sentence.firstToken)
            return;
        if (m_file.tokens.back().endWord > sizeOf(m_file.words))
            throw Error({m_file.path, m_file.tokens.back().line},
                        tr("The sentence ends before all the words of this token."),
                        tr("Give each number of its range a line."));
        const int first = sizeOf(m_file.words) - sizeOf(m_heads);
        for (int place = first; const auto& [head, line] : m_heads) {
            if (head > sizeOf(m_heads))
                throw Error(
                    {m_file.path, line},
                    tr("The head is word %1, but the sentence has %2.")
                        .arg(QString::number(head), counted(sizeOf(m_heads), "%n word", "%n words")),
                    tr("Number heads within their sentence, and end a sentence only after its last word."));
            // Some parsers make the root its own head.
            m_file.words[place].head = head == 0 || first + head - 1 == place ? -1 : first + head - 1;
            ++place;
        }
        m_sentence.endToken = sizeOf(m_file.tokens);
        m_file.sentences.push_back(std::exchange(m_sentence, {.firstToken = sizeOf(m_file.tokens)}));
        m_heads.clear();
        m_entity.clear();
    }

    Conllu m_file;
    ValueCodes m_codes;
    QSet<QString> m_spellings; ///< Tokens share them, or millions would take a second to free.
    int m_line = 0;
    Conllu::Sentence m_sentence;
    std::vector<std::pair<int, int>> m_heads; ///< Of the sentence's words so far, each with its line.
    QStringList m_forms;                      ///< Of the token's words so far.
    QString m_tokenMisc;
    QString m_entity; ///< That the last word is part of.
};

} // namespace

bool looksLikeConllu(const SourceFile& file)
{
    static const QRegularExpression word(
        R"(\A(?:#.*\n|\s*\n)*+(?:1-\d+(?:\t[^\t\n]+){9}\s*\n)?1(?:\t[^\t\n]+){5}\t(?:\d+|_)\t[^\t\n]+\t(?:_|\d[^\t\n]*:[^\t\n]+)\t)");
    return file.decoder == nullptr &&
           (file.path.endsWith(".conllu", Qt::CaseInsensitive) || file.head.contains(word));
}

Conllu parseConllu(const SourceFile& file, const QString& encoding, const Job& job)
{
    ConlluParser parser(file.path);
    file.pieces(encoding, job)([&](const QString& piece) {
        job.report(tr("Reading"));
        const QString lines =
            piece.chopped(int(piece.endsWith('\n') || piece.endsWith('\r'))).replace('\r', '\n');
        for (const QStringView line : piece.isEmpty() ? QList<QStringView>() : QStringView(lines).split(u'\n'))
            parser.take(line);
        return true;
    });
    return std::move(parser).finish();
}

} // namespace ductus
