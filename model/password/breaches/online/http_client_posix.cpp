#include "model/password/breaches/online/http_client.h"

#include <curl/curl.h>
#include <dlfcn.h>

#include <cstdlib>
#include <new>

namespace parlor {
namespace {

/// libcurl's functions. Linking it would add 30 libraries to every start of Parlor.
struct Curl {
    void* library = dlopen("libcurl.so.4", RTLD_NOW | RTLD_LOCAL);

    template <typename Function>
    Function* find(const char* name) const {
        return library != nullptr ? reinterpret_cast<Function*>(dlsym(library, name)) : nullptr;
    }

// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a member.
#define PARLOR_CURL_FUNCTION(f) decltype(&curl_##f) f = find<decltype(curl_##f)>("curl_" #f)
    PARLOR_CURL_FUNCTION(global_init);
    PARLOR_CURL_FUNCTION(easy_init);
    PARLOR_CURL_FUNCTION(easy_setopt);
    PARLOR_CURL_FUNCTION(easy_getinfo);
    PARLOR_CURL_FUNCTION(easy_cleanup);
    PARLOR_CURL_FUNCTION(slist_append);
    PARLOR_CURL_FUNCTION(slist_free_all);
    PARLOR_CURL_FUNCTION(multi_init);
    PARLOR_CURL_FUNCTION(multi_add_handle);
    PARLOR_CURL_FUNCTION(multi_perform);
    PARLOR_CURL_FUNCTION(multi_poll);
    PARLOR_CURL_FUNCTION(multi_info_read);
    PARLOR_CURL_FUNCTION(multi_remove_handle);
    PARLOR_CURL_FUNCTION(multi_cleanup);
#undef PARLOR_CURL_FUNCTION

    bool is_ready = multi_poll != nullptr && global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK;
};

RangeFault fault_of(CURLcode code) {
    using enum RangeFault::Kind;
    switch (code) {
    case CURLE_COULDNT_RESOLVE_PROXY:
    case CURLE_COULDNT_RESOLVE_HOST:
        return {unknown_host};
    case CURLE_COULDNT_CONNECT:
        return {no_connection};
    case CURLE_OPERATION_TIMEDOUT:
        return {time_out};
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_SSL_CACERT_BADFILE:
        return {certificate};
    case CURLE_SSL_CONNECT_ERROR:
        return {no_encryption};
    case CURLE_GOT_NOTHING:
        return {empty};
    case CURLE_PARTIAL_FILE:
    case CURLE_SEND_ERROR:
    case CURLE_RECV_ERROR:
    case CURLE_HTTP2_STREAM:
        return {cut};
    case CURLE_WRITE_ERROR:
        return {oversized};
    case CURLE_UNSUPPORTED_PROTOCOL:
    case CURLE_WEIRD_SERVER_REPLY:
        return {malformed};
    case CURLE_URL_MALFORMAT:
        return {bad_address};
    default:
        return {other, code};
    }
}

/// The body has room for the largest reply, so this cannot throw through libcurl.
std::size_t take_bytes(char* bytes, std::size_t /*one*/, std::size_t size, void* body) {
    auto& text = *static_cast<std::string*>(body);
    if (size > largest_reply - text.size()) {
        return 0;
    }
    text.append(bytes, size);
    return size;
}

class CurlClient final : public HttpClient {
public:
    explicit CurlClient(const Curl& curl) : curl_(curl) {
        if (!transfer_ || !connections_ || !headers_) {
            throw std::bad_alloc();
        }
        body_.reserve(largest_reply);
        set(CURLOPT_USERAGENT, "Parlor/" PARLOR_VERSION);
        set(CURLOPT_HTTPHEADER, headers_.get());
        set(CURLOPT_SSLVERSION, static_cast<long>(CURL_SSLVERSION_TLSv1_2));
        set(CURLOPT_TIMEOUT, static_cast<long>(longest_request.count()));
        set(CURLOPT_NOSIGNAL, 1L);
        // Otherwise Cancel would wait for a name server that does not answer.
        set(CURLOPT_QUICK_EXIT, 1L);
        set(CURLOPT_WRITEFUNCTION, take_bytes);
        set(CURLOPT_WRITEDATA, &body_);
        // OpenSSL's way to name a company's own authorities, which libcurl leaves to programs.
        if (const char* authorities = std::getenv("SSL_CERT_FILE")) {
            set(CURLOPT_CAINFO, authorities);
        }
    }

    HttpReply get(const std::string& url, std::stop_token stop) override {
        body_.clear();
        set(CURLOPT_URL, url.c_str());
        set(CURLOPT_NOPROXY, url.starts_with("http:") ? "*" : nullptr);
        const CURLcode result = perform(stop);

        long status = 0;
        long proxy_status = 0;
        curl_off_t retry_after = 0;
        curl_.easy_getinfo(transfer_.get(), CURLINFO_RESPONSE_CODE, &status);
        curl_.easy_getinfo(transfer_.get(), CURLINFO_HTTP_CONNECTCODE, &proxy_status);
        curl_.easy_getinfo(transfer_.get(), CURLINFO_RETRY_AFTER, &retry_after);
        if (result != CURLE_OK && proxy_status >= 300) {
            return {.status = static_cast<int>(proxy_status)};
        }
        return {result == CURLE_OK ? std::nullopt : std::optional(fault_of(result)),
                static_cast<int>(status), std::chrono::seconds(retry_after), body_};
    }

private:
    template <typename Value>
    void set(CURLoption option, Value value) {
        curl_.easy_setopt(transfer_.get(), option, value);
    }

    /// As curl_easy_perform, which could be stopped only once a second.
    CURLcode perform(const std::stop_token& stop) {
        constexpr int poll_milliseconds = 50;
        curl_.multi_add_handle(connections_.get(), transfer_.get());
        int running = 0;
        while (curl_.multi_perform(connections_.get(), &running) == CURLM_OK && running > 0 &&
               !stop.stop_requested()) {
            curl_.multi_poll(connections_.get(), nullptr, 0, poll_milliseconds, nullptr);
        }
        int queued = 0;
        const CURLMsg* ended = curl_.multi_info_read(connections_.get(), &queued);
        const CURLcode result = ended != nullptr ? ended->data.result : CURLE_ABORTED_BY_CALLBACK;
        curl_.multi_remove_handle(connections_.get(), transfer_.get());
        return result;
    }

    const Curl& curl_;
    std::string body_;
    std::unique_ptr<curl_slist, decltype(Curl::slist_free_all)> headers_{
        curl_.slist_append(nullptr, padding_header), curl_.slist_free_all};
    std::unique_ptr<CURLM, decltype(Curl::multi_cleanup)> connections_{curl_.multi_init(),
                                                                       curl_.multi_cleanup};
    std::unique_ptr<CURL, decltype(Curl::easy_cleanup)> transfer_{curl_.easy_init(),
                                                                  curl_.easy_cleanup};
};

} // namespace

std::unique_ptr<HttpClient> make_system_http_client() {
    static const Curl curl;
    if (!curl.is_ready) {
        throw RangeError({RangeFault::Kind::no_library});
    }
    return std::make_unique<CurlClient>(curl);
}

} // namespace parlor
