#include "core/formats/source/download.h"

#include "core/base/error.h"
#include "core/base/version.h"
#include "core/base/wording.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

#include <memory>

namespace ductus {
namespace {

QNetworkRequest downloadRequest(const QUrl& address)
{
    constexpr int maxRedirects = 5;
    QNetworkRequest request(address);
    request.setHeader(QNetworkRequest::UserAgentHeader, "Ductus/" + version());
    // Uncompressed, so that the limit on size is also one on memory.
    request.setRawHeader("Accept-Encoding", "identity");
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::NoLessSafeRedirectPolicy);
    request.setMaximumRedirectsAllowed(maxRedirects);
    return request;
}

Error downloadFailure(const QUrl& address, const QString& cause)
{
    return {{address.toDisplayString()},
            cause,
            tr("Check the connection and the address, and try again. DUCTUS_MIRROR can name another server.")};
}

} // namespace

QByteArray download(const QUrl& address, const DownloadLimits& limits, const Job& job,
                    const std::function<void(qint64)>& onProgress)
{
    constexpr int httpOk = 200;
    constexpr int firstHttpError = 400;
    constexpr int bufferBytes = 1 << 18;
    constexpr std::chrono::milliseconds cancelInterval(50);

    QNetworkAccessManager network;
    const std::unique_ptr<QNetworkReply> reply(network.get(downloadRequest(address)));
    reply->setReadBufferSize(bufferBytes);

    // The loop only waits: an exception must not pass through Qt's event handling.
    QEventLoop waiting;
    QTimer tick;
    QObject::connect(&tick, &QTimer::timeout, &waiting, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &waiting, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::finished, &waiting, &QEventLoop::quit);
    tick.start(cancelInterval);

    QByteArray bytes;
    QDeadlineTimer silence(limits.patience);
    while (!silence.hasExpired()) {
        waiting.exec();
        job.throwIfCancelled();
        const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (status < firstHttpError && reply->error() != QNetworkReply::NoError)
            throw downloadFailure(address, tr("The download failed: %1.").arg(reply->errorString()));
        if (status >= firstHttpError || (status != httpOk && reply->isFinished()))
            throw downloadFailure(address, tr("The server answered with HTTP status %1.").arg(status));
        if (status == httpOk && reply->bytesAvailable() > 0) {
            bytes += reply->readAll();
            if (bytes.size() > limits.maxBytes)
                throw downloadFailure(
                    address,
                    tr("The server sent more than the %1 bytes expected.").arg(formatCount(limits.maxBytes)));
            silence.setRemainingTime(limits.patience);
            onProgress(bytes.size());
        }
        if (reply->isFinished())
            return bytes;
    }
    throw downloadFailure(address, tr("The server did not answer in time."));
}

} // namespace ductus
