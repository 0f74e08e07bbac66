#include "model/password/breaches/online/http_client.h"

#include <windows.h>
#include <winhttp.h>

#include <array>
#include <condition_variable>
#include <mutex>
#include <utility>

namespace parlor {
namespace {

using Handle = std::unique_ptr<void, decltype(&WinHttpCloseHandle)>;
using Clock = std::chrono::steady_clock;

std::wstring widened(std::string_view ascii) {
    return {ascii.begin(), ascii.end()};
}

RangeFault fault_of(DWORD error) {
    using enum RangeFault::Kind;
    switch (error) {
    case ERROR_WINHTTP_NAME_NOT_RESOLVED:
        return {unknown_host};
    case ERROR_WINHTTP_CANNOT_CONNECT:
    case WSAECONNREFUSED:
        return {no_connection};
    case ERROR_WINHTTP_TIMEOUT:
        return {time_out};
    case ERROR_WINHTTP_SECURE_FAILURE:
    case ERROR_WINHTTP_SECURE_INVALID_CA:
    case ERROR_WINHTTP_SECURE_INVALID_CERT:
    case ERROR_WINHTTP_SECURE_CERT_CN_INVALID:
    case ERROR_WINHTTP_SECURE_CERT_DATE_INVALID:
    case ERROR_WINHTTP_SECURE_CERT_REVOKED:
    case ERROR_WINHTTP_SECURE_CERT_WRONG_USAGE:
        return {certificate};
    case ERROR_WINHTTP_SECURE_CHANNEL_ERROR:
        return {no_encryption};
    case ERROR_WINHTTP_CONNECTION_ERROR:
        return {cut};
    case ERROR_WINHTTP_INVALID_SERVER_RESPONSE:
        return {malformed};
    case ERROR_WINHTTP_INVALID_URL:
        return {bad_address};
    default:
        return {other, static_cast<int>(error)};
    }
}

/// Unwinds a request, and never leaves this file.
struct Failure {
    RangeFault fault;
};

void require(BOOL succeeded) {
    if (!succeeded) {
        throw Failure{fault_of(GetLastError())};
    }
}

Handle owned(HINTERNET handle) {
    require(handle != nullptr);
    return {handle, WinHttpCloseHandle};
}

template <typename Value>
void set_option(const Handle& handle, DWORD option, Value value) {
    require(WinHttpSetOption(handle.get(), option, &value, sizeof value));
}

/// Where WinHTTP's threads report on a request. They may still use it after a request was given
/// up, so it lives until they say that the handle has closed.
struct Mailbox {
    std::mutex mutex;
    std::condition_variable_any changed;
    /// The error number of the step that has ended.
    std::optional<DWORD> outcome;
    std::array<char, 16384> bytes{};
    DWORD bytes_read = 0;
    std::shared_ptr<Mailbox> kept_for_winhttp;
};

void CALLBACK report(HINTERNET /*request*/, DWORD_PTR context, DWORD event, void* details,
                     DWORD size) {
    Mailbox& mailbox = *reinterpret_cast<Mailbox*>(context);
    if (event == WINHTTP_CALLBACK_STATUS_HANDLE_CLOSING) {
        const std::shared_ptr<Mailbox> last = std::move(mailbox.kept_for_winhttp);
        return;
    }
    const std::scoped_lock lock(mailbox.mutex);
    mailbox.outcome = event == WINHTTP_CALLBACK_STATUS_REQUEST_ERROR
                          ? static_cast<WINHTTP_ASYNC_RESULT*>(details)->dwError
                          : ERROR_SUCCESS;
    mailbox.bytes_read = size;
    mailbox.changed.notify_one();
}

/// It is asynchronous, because WinHTTP cannot cancel any other kind.
class Request {
public:
    Request(Handle handle, std::stop_token stop)
        : handle_(std::move(handle)), stop_(std::move(stop)) {
        set_option(handle_, WINHTTP_OPTION_DISABLE_FEATURE,
                   DWORD{WINHTTP_DISABLE_COOKIES | WINHTTP_DISABLE_REDIRECTS |
                         WINHTTP_DISABLE_AUTHENTICATION});
        set_option(handle_, WINHTTP_OPTION_CONTEXT_VALUE, context());
        require(WinHttpSetStatusCallback(handle_.get(), report,
                                         WINHTTP_CALLBACK_FLAG_ALL_COMPLETIONS |
                                             WINHTTP_CALLBACK_STATUS_HANDLE_CLOSING,
                                         0) != WINHTTP_INVALID_STATUS_CALLBACK);
        mailbox_->kept_for_winhttp = mailbox_;
    }

    HttpReply send() {
        require(WinHttpAddRequestHeaders(handle_.get(), widened(padding_header).c_str(),
                                         static_cast<DWORD>(-1), WINHTTP_ADDREQ_FLAG_ADD));
        await(WinHttpSendRequest(handle_.get(), nullptr, 0, nullptr, 0, 0, context()));
        await(WinHttpReceiveResponse(handle_.get(), nullptr));
        HttpReply reply{.status = static_cast<int>(number_in(WINHTTP_QUERY_STATUS_CODE)),
                        .retry_after = std::chrono::seconds(number_in(WINHTTP_QUERY_RETRY_AFTER))};
        while (const DWORD size = await(WinHttpReadData(handle_.get(), mailbox_->bytes.data(),
                                                        sizeof mailbox_->bytes, nullptr))) {
            if (reply.body.append(mailbox_->bytes.data(), size).size() > largest_reply) {
                throw Failure{RangeFault::Kind::oversized};
            }
        }
        if (reply.body.size() < number_in(WINHTTP_QUERY_CONTENT_LENGTH)) {
            throw Failure{RangeFault::Kind::cut};
        }
        // Wine takes a lost connection for the end of a reply that comes in chunks.
        reply.end_is_unchecked = number_in(WINHTTP_QUERY_CONTENT_LENGTH) == 0;
        return reply;
    }

private:
    [[nodiscard]] DWORD_PTR context() const { return reinterpret_cast<DWORD_PTR>(mailbox_.get()); }

    /// Waits for the step that has begun, and returns how many bytes it read.
    DWORD await(BOOL begun) {
        require(begun);
        std::unique_lock lock(mailbox_->mutex);
        mailbox_->changed.wait_until(lock, stop_, deadline_,
                                     [this] { return mailbox_->outcome.has_value(); });
        const DWORD error = std::exchange(mailbox_->outcome, {}).value_or(ERROR_WINHTTP_TIMEOUT);
        if (error != ERROR_SUCCESS) {
            throw Failure{fault_of(error)};
        }
        return mailbox_->bytes_read;
    }

    /// 0 if the reply has no such number.
    [[nodiscard]] DWORD number_in(DWORD header) const {
        DWORD number = 0;
        DWORD size = sizeof number;
        WinHttpQueryHeaders(handle_.get(), header | WINHTTP_QUERY_FLAG_NUMBER, nullptr, &number,
                            &size, nullptr);
        return number;
    }

    std::shared_ptr<Mailbox> mailbox_ = std::make_shared<Mailbox>();
    Handle handle_;
    std::stop_token stop_;
    Clock::time_point deadline_ = Clock::now() + longest_request;
};

class WinHttpClient final : public HttpClient {
public:
    HttpReply get(const std::string& url, std::stop_token stop) override {
        try {
            const std::wstring address = widened(url);
            URL_COMPONENTS parts{.dwStructSize = sizeof parts,
                                 .dwHostNameLength = static_cast<DWORD>(-1),
                                 .dwUrlPathLength = static_cast<DWORD>(-1)};
            require(WinHttpCrackUrl(address.c_str(), 0, 0, &parts));
            const bool secure = parts.nScheme == INTERNET_SCHEME_HTTPS;
            if (!connection_) {
                connect({parts.lpszHostName, parts.dwHostNameLength}, parts.nPort, secure);
            }
            return Request(owned(WinHttpOpenRequest(connection_.get(), L"GET", parts.lpszUrlPath,
                                                    nullptr, nullptr, nullptr,
                                                    secure ? WINHTTP_FLAG_SECURE : 0)),
                           std::move(stop))
                .send();
        } catch (const Failure& failure) {
            return {failure.fault};
        }
    }

private:
    void connect(const std::wstring& host, INTERNET_PORT port, bool secure) {
        session_ = owned(
            WinHttpOpen(L"Parlor/" PARLOR_VERSION,
                        secure ? WINHTTP_ACCESS_TYPE_AUTOMATIC_PROXY : WINHTTP_ACCESS_TYPE_NO_PROXY,
                        nullptr, nullptr, WINHTTP_FLAG_ASYNC));
        set_option(session_, WINHTTP_OPTION_SECURE_PROTOCOLS,
                   DWORD{WINHTTP_FLAG_SECURE_PROTOCOL_TLS1_2});
        connection_ = owned(WinHttpConnect(session_.get(), host.c_str(), port, 0));
    }

    Handle session_{nullptr, WinHttpCloseHandle};
    Handle connection_{nullptr, WinHttpCloseHandle};
};

} // namespace

std::unique_ptr<HttpClient> make_system_http_client() {
    return std::make_unique<WinHttpClient>();
}

} // namespace parlor
