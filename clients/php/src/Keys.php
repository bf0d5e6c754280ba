<?php

declare(strict_types=1);

namespace Sudte;

/** @internal The idempotency key of a call that issues a document. The clients in every language give the same one. */
final class Keys
{
    private const SALE_TYPES = ['01', '03', '11']; // They share their external ids. Each other type has its own.
    private const LONGEST_NAME = 200;

    /**
     * Null if nothing in the call tells it from an equal one.
     * @param list<string> $ids
     * @param array<string, mixed> $body
     */
    public static function derived(string $route, array $ids, array $body): ?string
    {
        $code = str_pad(self::text($body['type'] ?? null), 2, '0', STR_PAD_LEFT);
        $prefix = preg_match('/^\d\d$/D', $code) && !in_array($code, self::SALE_TYPES, true) ? "$code/" : '';
        return match ($route) {
            'POST /v1/documents/{id}/reissue' => self::key('reissue/', $ids[0]),
            'POST /v1/documents/{id}/refund' => self::key('refund/', self::externalId($body)),
            'POST /v1/documents' => self::key('replaces/', self::text($body['replaces'] ?? null))
                ?? self::key($prefix, self::externalId($body)),
            default => null,
        };
    }

    /** Empty where sudte takes the member as absent. */
    private static function text(mixed $value): string
    {
        return (is_string($value) || is_int($value)) && preg_match('/[^ \t\r\n\xa0]/u', "$value") ? "$value" : '';
    }

    /** @param array<string, mixed> $body */
    private static function externalId(array $body): string
    {
        $id = $body['external_id'] ?? null;
        // Two ids could round to the same number, and each language writes a float its own way.
        if (is_float($id)) {
            throw new \InvalidArgumentException("Give external_id $id as a string.");
        }
        return self::text($id);
    }

    private static function key(string $prefix, string $name): ?string
    {
        $encoded = rawurlencode($name);
        if (strlen($encoded) > self::LONGEST_NAME) {
            $encoded = 'sha256:' . hash('sha256', $name);
        }
        return $name === '' ? null : $prefix . $encoded;
    }
}
