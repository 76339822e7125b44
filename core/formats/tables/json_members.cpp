#include "core/formats/tables/json_members.h"

#include "core/base/numbers.h"
#include "core/base/wording.h"
#include "core/text/decoding.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QVariant>

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ductus {
namespace {

constexpr int maxJsonDepth = 100;

/// A text that was cut within an emoji has half of its escaped pair, which RapidJSON refuses.
QByteArray withoutLoneSurrogates(QStringView text, int firstLine, int& mendedLine)
{
    static const QRegularExpression lone(
        R"((?i)\\(?:\\|ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2})(*SKIP)(*FAIL)|\\ud[89a-f][\da-f]{2})");
    if (!text.contains(u"\\ud") && !text.contains(u"\\uD"))
        return text.toUtf8();
    QString mended = text.toString();
    if (const qsizetype first = mended.indexOf(lone); first >= 0) {
        mendedLine = firstLine + int(text.first(first).count(u'\n'));
        mended.replace(lone, "\\ufffd");
    }
    return mended.toUtf8();
}

/// 20.0 is 20, as writers differ in that. A number that a double would round stays as written.
QJsonValue jsonNumberAsWritten(const QString& written)
{
    constexpr double largestExact = 9'007'199'254'740'992.0;
    constexpr int longestDouble = 24;
    bool fits = false;
    if (const qint64 whole = written.toLongLong(&fits); fits)
        return whole;
    if (written.endsWith(u"NaN"))
        return {};
    const double number = written.toDouble(&fits);
    if (!fits || std::abs(number) >= largestExact || written.size() > longestDouble)
        return written;
    return number == std::trunc(number) ? QJsonValue(qint64(number)) : QJsonValue(number);
}

/// Gathers RapidJSON's events into records. The names of its functions are the library's.
class JsonRecordHandler : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonRecordHandler> {
public:
    JsonRecordHandler(const JsonParse& parse, std::function<Place()> here, const Job& job)
        : m_parse(parse), m_here(std::move(here)), m_job(job)
    {
    }

    bool Null() { return add({}); }
    bool Bool(bool value) { return add(value); }
    bool RawNumber(const char* text, unsigned size, bool /*copy*/)
    {
        return add(jsonNumberAsWritten(QString::fromLatin1(text, size)));
    }
    bool String(const char* text, unsigned size, bool /*copy*/) { return add(QString::fromUtf8(text, size)); }
    bool Key(const char* text, unsigned size, bool /*copy*/)
    {
        m_open.back().key = QString::fromUtf8(text, size);
        return true;
    }

    bool StartObject()
    {
        const Role outer = outerRole();
        if (outer != Role::Table)
            return open(outer == Role::Record || outer == Role::Group ? Role::Group
                        : outer == Role::Wrapping                     ? Role::Wrapping
                                                                      : Role::ListObject);
        m_job.throwIfCancelled();
        m_record = {m_here().line};
        return open(Role::Record);
    }

    bool StartArray()
    {
        static const QStringList wrappings{"data", "rows", "records", "documents"};
        if (m_open.empty())
            return open(Role::Table);
        if (m_parse.unwraps && m_open.size() == 1 && outerRole() == Role::Record &&
            wrappings.contains(m_open[0].key)) {
            m_open[0].role = Role::Wrapping;
            return open(Role::Table);
        }
        return open(outerRole() == Role::Wrapping ? Role::Wrapping : Role::List);
    }

    bool EndObject(unsigned /*count*/) { return close(); }
    bool EndArray(unsigned /*count*/) { return close(); }

    /// The key whose value was cut short counts too: it may be that of a long text.
    void giveUnfinished()
    {
        const auto record = std::ranges::find(m_open, Role::Record, &Container::role);
        if (record == m_open.end())
            return;
        const QString key = normalised(record->key.trimmed());
        if (!key.isEmpty() && (m_record.members.empty() || m_record.members.back().key != key))
            m_record.members.push_back({key});
        m_record.isWhole = false;
        m_parse.use(std::move(m_record));
    }

private:
    /// What an open array or object is: of records, a record, an object in one, or part of a list in one.
    enum class Role : std::uint8_t { Table, Record, Group, List, ListObject, Wrapping };

    struct Container {
        Role role;
        QString prefix;
        QString key;
        QJsonArray list;
        QJsonObject object;
    };

    Role outerRole() const { return m_open.empty() ? Role::Table : m_open.back().role; }
    QString memberKey() const { return m_open.back().prefix + normalised(m_open.back().key.trimmed()); }

    bool open(Role role)
    {
        if (sizeOf(m_open) == maxJsonDepth)
            throw Error(m_here(), tr("Its parts are nested deeper than the limit of %1.").arg(maxJsonDepth));
        m_open.push_back({role, role == Role::Group ? QString(memberKey() + '.') : QString()});
        return true;
    }

    bool close()
    {
        const Container closed = std::move(m_open.back());
        m_open.pop_back();
        if (closed.role == Role::Record)
            m_parse.use(std::exchange(m_record, {}));
        else if (closed.role == Role::List)
            add(closed.list);
        else if (closed.role == Role::ListObject)
            add(closed.object);
        return true;
    }

    bool add(const QJsonValue& value)
    {
        const Role outer = outerRole();
        if (outer == Role::Table)
            throw Error(m_here(), tr("A record here is not a JSON object."));
        if (outer == Role::List)
            m_open.back().list.append(value);
        else if (outer == Role::ListObject)
            m_open.back().object.insert(m_open.back().key, value);
        else if (outer != Role::Wrapping && value.isArray())
            m_record.members.push_back(
                {memberKey(), QString::fromUtf8(QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact)),
                 true});
        else if (outer != Role::Wrapping)
            m_record.members.push_back({memberKey(), normalised(value.toVariant().toString())});
        return true;
    }

    const JsonParse& m_parse;
    std::function<Place()> m_here;
    const Job& m_job;
    std::vector<Container> m_open;
    JsonRecord m_record;
};

} // namespace

int parseJson(const Place& start, QStringView text, const JsonParse& parse, const Job& job)
{
    int mendedLine = 0;
    QByteArray bytes = withoutLoneSurrogates(text, start.line, mendedLine);
    // Parsing in place overwrites the text, so its lines are found first.
    std::vector<qsizetype> lineEnds;
    for (qsizetype at = bytes.indexOf('\n'); at >= 0; at = bytes.indexOf('\n', at + 1))
        lineEnds.push_back(at);
    const auto placeAt = [&](std::size_t offset) {
        return Place{start.file, start.line + int(std::ranges::lower_bound(lineEnds, qsizetype(offset)) -
                                                  lineEnds.begin())};
    };
    // Only in place does RapidJSON 1.1 give a number's text whole, with its exponent, or NaN's.
    constexpr unsigned flags = rapidjson::kParseInsituFlag | rapidjson::kParseIterativeFlag |
                               rapidjson::kParseStopWhenDoneFlag | rapidjson::kParseNumbersAsStringsFlag |
                               rapidjson::kParseNanAndInfFlag;
    rapidjson::InsituStringStream stream(bytes.data());
    JsonRecordHandler handler(
        parse, [&] { return placeAt(stream.Tell()); }, job);
    rapidjson::Reader reader;
    for (rapidjson::SkipWhitespace(stream); qsizetype(stream.Tell()) < bytes.size();
         rapidjson::SkipWhitespace(stream)) {
        if (const rapidjson::ParseResult result = reader.Parse<flags>(stream, handler); result.IsError()) {
            handler.giveUnfinished();
            throw Error(placeAt(result.Offset()),
                        tr("This is not valid JSON: %1").arg(rapidjson::GetParseError_En(result.Code())),
                        tr("Write one object on each line, or one array of objects."));
        }
    }
    return mendedLine;
}

} // namespace ductus
