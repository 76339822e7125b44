#pragma once

#include <QString>

#include <concepts>
#include <cstdint>
#include <exception>

namespace ductus {

/// Where in the user's files something is. Lines count from 1; 0 means no line.
struct Place {
    QString file;
    int line = 0;
};

enum class ReadingOption : std::uint8_t {
    None,
    Format,
    Encoding,
    Sheet,
    Header,
    Text,
    Id,
    Target,
    Genre,
    Split,
    Group,
    NamePattern,
    KeptLabel,
    OneVsRest,
    SampleWords,
    // For files of predictions.
    Classes,
    Rows,
    IdColumn,
    AnswerColumn,
    Task,
    Seeds,
    Replace,
    // For layers.
    Filter,
    RowOrder,
};

/// The option for reading a source that mends a fault. Messages name neither flags nor controls: the command
/// line and the window each add their own.
struct OptionHint {
    ReadingOption option = ReadingOption::None;
    QString example; ///< A value that would suit this source; may be empty.
};

/// Something the user should know that does not stop the work.
struct Warning {
    Place place;
    QString message;
    OptionHint hint;
};

/// "file:line: message", leaving out what is unknown.
QString located(const Place& place, const QString& message);

/// The one exception for bad input and failures: where, why, and what to do about it.
class Error : public std::exception {
public:
    /// A template, so that `Error({path}, cause)` cannot choose it and take the path for the cause.
    template <std::convertible_to<QString> Text>
    explicit Error(const Text& cause, QString remedy = {}) : Error(Place{}, cause, std::move(remedy))
    {
    }
    Error(Place place, QString cause, QString remedy = {}, OptionHint hint = {});

    const Place& place() const { return m_place; }
    const QString& cause() const { return m_cause; }
    const QString& remedy() const { return m_remedy; }
    const OptionHint& hint() const { return m_hint; }
    QString message() const { return QString::fromUtf8(m_message); }
    const char* what() const noexcept override { return m_message.constData(); }

private:
    Place m_place;
    QString m_cause;
    QString m_remedy;
    OptionHint m_hint;
    QByteArray m_message;
};

/// Any exception as something to tell the user.
Error asError(const std::exception& failure);

} // namespace ductus
