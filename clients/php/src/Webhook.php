<?php

declare(strict_types=1);

namespace Sudte;

use Sudte\Exception\WebhookException;

final class Webhook
{
    private const TOLERANCE_SECONDS = 300; // An older delivery may be a recording, played again.

    /**
     * The event of an authentic delivery.
     * @param iterable<string, mixed> $headers From getallheaders(), from a framework's request, or $_SERVER.
     * @param string $body As it arrived, not parsed and written again.
     * @return array<string, mixed> Event
     * @throws WebhookException
     */
    public static function verify(#[\SensitiveParameter] string $secret, iterable $headers, string $body): array
    {
        if (!preg_match('~^whsec_[A-Za-z0-9+/]+=*$~D', $secret)) {
            throw new \InvalidArgumentException("secret must be the endpoint's, which starts with whsec_.");
        }
        $headers = array_change_key_case([...$headers]);
        $header = static fn (string $name): string
            => implode(' ', (array) ($headers["webhook-$name"] ?? $headers["http_webhook_$name"] ?? ''));
        $timestamp = $header('timestamp');
        if (!preg_match('/^\d+$/D', $timestamp) || abs(time() - (float) $timestamp) > self::TOLERANCE_SECONDS) {
            throw new WebhookException('The timestamp is missing, or is over five minutes from this clock.');
        }
        $digest = hash_hmac('sha256', "{$header('id')}.$timestamp.$body", base64_decode(substr($secret, 6)), true);
        // There are two signatures while a secret is being rotated.
        foreach (explode(' ', $header('signature')) as $signature) {
            if (hash_equals('v1,' . base64_encode($digest), $signature)) {
                return json_decode($body, true, flags: JSON_THROW_ON_ERROR);
            }
        }
        throw new WebhookException('No signature matches.');
    }
}
