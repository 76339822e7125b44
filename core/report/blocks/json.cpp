#include "core/report/blocks/json.h"

namespace ductus {
namespace {

QJsonObject jsonWarning(const Warning& warning)
{
    return {{"file", textOrNull(warning.place.file)},
            {"line", warning.place.line > 0 ? QJsonValue(warning.place.line) : QJsonValue()},
            {"message", warning.message}};
}

} // namespace

QJsonValue jsonNumber(double value)
{
    return std::isfinite(value) ? QJsonValue(value) : QJsonValue();
}

QJsonValue textOrNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonValue jsonInterval(const Estimate& estimate)
{
    return isDefined(estimate.low) ? QJsonValue(QJsonArray{estimate.low, estimate.high}) : QJsonValue();
}

QJsonArray jsonDocumentKeys(const Corpus& corpus, const std::vector<int>& documents)
{
    QJsonArray keys;
    for (const int document : documents)
        keys.append(corpus.key(document));
    return keys;
}

QJsonArray jsonWarnings(const std::vector<Warning>& warnings)
{
    QJsonArray array;
    for (const Warning& warning : warnings)
        array.append(jsonWarning(warning));
    return array;
}

QJsonObject jsonError(const Error& error)
{
    return jsonWarning({error.place(), (error.cause() + ' ' + error.remedy()).trimmed()});
}

} // namespace ductus
