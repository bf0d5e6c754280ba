<?php

declare(strict_types=1);

namespace Sudte;

use Sudte\Exception\OutcomeUnknownException;

/** @internal Sends one request again and again, until sudte itself gives a final answer. */
final class Transport
{
    private const UNTRUSTED_STATUSES = [401, 403]; // sudte gives these without looking at the idempotency key.

    private readonly string $url;
    private readonly string $authorization;

    public function __construct(
        string $url,
        #[\SensitiveParameter] string $apiKey,
        private readonly float $timeoutSeconds,
    ) {
        if (!extension_loaded('curl')) {
            throw new \LogicException("sudte's client needs PHP's curl extension, such as Debian's php-curl.");
        }
        $this->url = preg_replace('~(/v1)?/*$~D', '', trim($url));
        if (!preg_match('~^https?://[^\s/?#@]+(/[^\s?#]*)?$~iD', $this->url)) {
            throw new \InvalidArgumentException("url must be sudte's address, such as http://127.0.0.1:8080.");
        }
        if (trim($apiKey) === '') {
            throw new \InvalidArgumentException('apiKey is missing.');
        }
        $this->authorization = self::header('Authorization', 'Bearer ' . trim($apiKey));
    }

    /** @return array<string, string> Without the API key. */
    public function __debugInfo(): array
    {
        return ['url' => $this->url];
    }

    public function send(Request $request, float $deadline): Answer
    {
        $answer = $this->attempt($request, $deadline);
        if ($answer instanceof Answer) {
            return $answer;
        }
        for ($waits = Time::pauses(8); $answer instanceof NoAnswer; $waits->next()) {
            $pause = Time::secondsAsked($answer->retryAfter) + $waits->current();
            if ($answer->isFutile || Time::now() + $pause >= $deadline) {
                throw new OutcomeUnknownException($answer->cause, $request->key, $request->isKeyRandom);
            }
            Time::sleep($pause);
            $answer = $this->attempt($request, $deadline);
        }
        if ($request->method === 'DELETE' && $answer->problem?->status === 404) {
            return new Answer(); // An earlier attempt removed it.
        }
        if ($request->method !== 'GET' && in_array($answer->problem?->status, self::UNTRUSTED_STATUSES, true)) {
            throw new OutcomeUnknownException($answer->problem, $request->key, $request->isKeyRandom);
        }
        return $answer;
    }

    public function attempt(Request $request, float $deadline): Answer|NoAnswer
    {
        $given = ['Content-Type' => $request->contentType, 'Idempotency-Key' => $request->key,
            'Prefer' => $request->prefer];
        $given = array_filter($given, static fn (?string $value): bool => "$value" !== '');
        $lines = array_map(self::header(...), array_keys($given), $given);
        $headers = [];
        $curl = curl_init($this->url . $request->path);
        curl_setopt_array($curl, [
            CURLOPT_CUSTOMREQUEST => $request->method,
            CURLOPT_HTTPHEADER => [...$lines, $this->authorization, 'User-Agent: sudte-php', 'Expect:'],
            CURLOPT_RETURNTRANSFER => true,
            // A redirect would turn a POST into a GET, and could take the API key elsewhere.
            CURLOPT_FOLLOWLOCATION => false,
            CURLOPT_TIMEOUT_MS => (int) ceil(1000 * min($this->timeoutSeconds, max($deadline - Time::now(), 1))),
            CURLOPT_HEADERFUNCTION => static function (\CurlHandle $curl, string $line) use (&$headers): int {
                [$name, $value] = explode(':', $line, 2) + ['', ''];
                $headers[strtolower($name)] = trim($value);
                return strlen($line);
            },
        ] + ($request->content === null ? [] : [CURLOPT_POSTFIELDS => $request->content]));
        $content = curl_exec($curl);
        if (!is_string($content)) {
            return new NoAnswer(new \RuntimeException(curl_error($curl), curl_errno($curl)));
        }
        return Answer::read($request, curl_getinfo($curl, CURLINFO_RESPONSE_CODE), $headers, $content);
    }

    private static function header(string $name, #[\SensitiveParameter] string $value): string
    {
        if (preg_match('/[\x00-\x1f\x7f]/', $value)) {
            throw new \InvalidArgumentException('A key or a preference cannot hold a control character.');
        }
        return "$name: $value";
    }
}
