#include "app/flag_advice.h"

#include "core/base/wording.h"

#include <QRegularExpression>

#include <utility>

namespace ductus {
namespace {

/// The flag, and a value for where the hint has none.
std::pair<QString, QString> flagFor(ReadingOption option)
{
    switch (option) {
    case ReadingOption::None:
        break;
    case ReadingOption::Format:
        return {"--format", "NAME"};
    case ReadingOption::Encoding:
        return {"--encoding", "windows-1252"};
    case ReadingOption::Sheet:
        return {"--sheet", "NAME"};
    case ReadingOption::Header:
        return {"--header", "no"};
    case ReadingOption::Text:
        return {"--text", "COLUMN"};
    case ReadingOption::Id:
        return {"--id", "COLUMN"};
    case ReadingOption::Target:
        return {"--target", "NAME"};
    case ReadingOption::Genre:
        return {"--genre", "NAME"};
    case ReadingOption::Split:
        return {"--split", "NAME"};
    case ReadingOption::Group:
        return {"--group", "NAME"};
    case ReadingOption::NamePattern:
        return {"--name-pattern", "*_{label}"};
    case ReadingOption::KeptLabel:
        return {"--keep-label", "LABEL"};
    case ReadingOption::OneVsRest:
        return {"--one-vs-rest", "LABEL"};
    case ReadingOption::SampleWords:
        return {"--sample-words", "1000"};
    case ReadingOption::Classes:
        return {"--classes", "A,B"};
    case ReadingOption::Rows:
        return {"--rows", "from-0"};
    case ReadingOption::IdColumn:
        return {"--id-column", "COLUMN"};
    case ReadingOption::AnswerColumn:
        return {"--answer-column", "COLUMN"};
    case ReadingOption::Task:
        return {"--task", "NAME"};
    case ReadingOption::Seeds:
        return {"--as-seeds", {}};
    case ReadingOption::Replace:
        return {"--replace", {}};
    case ReadingOption::Filter:
        return {"--where", "set:training"};
    case ReadingOption::RowOrder:
        return {"--order", "documents.jsonl"};
    }
    return {};
}

QString flagAdvice(const OptionHint& hint)
{
    static const QRegularExpression needsQuotes(R"([^\w.,+-])", QRegularExpression::UseUnicodePropertiesOption);
    const auto [flag, usual] = flagFor(hint.option);
    if (flag.isEmpty())
        return {};
    if (usual.isEmpty())
        return ' ' + tr("For that, add %1.").arg(flag);
    QString value = hint.example.isEmpty() ? usual : hint.example;
    if (value.contains(needsQuotes))
        value = '\'' + value.replace('\'', "'\\''") + '\'';
    return ' ' + tr("To choose, use for example: %1").arg(flag + (value.startsWith('-') ? '=' : ' ') + value);
}

} // namespace

Error withFlagAdvice(const Error& error)
{
    return {error.place(), error.cause(), (error.remedy() + flagAdvice(error.hint())).trimmed()};
}

Warning withFlagAdvice(Warning warning)
{
    warning.message += flagAdvice(std::exchange(warning.hint, {}));
    return warning;
}

} // namespace ductus
