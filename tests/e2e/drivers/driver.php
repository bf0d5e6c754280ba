<?php

// Makes each call that it reads, and writes its outcome. support/clients.py describes the lines.

declare(strict_types=1);

require 'vendor/autoload.php';

error_reporting(E_ALL);
set_error_handler(fn (int $level, string $message) => throw new ErrorException($message, 0, $level));

$camel = fn (string $name): string => lcfirst(str_replace('_', '', ucwords($name, '_')));
$camelKeys = fn (array $array): array => array_combine(array_map($camel, array_keys($array)), $array);

$make = function (array $call) use ($camel, $camelKeys): mixed {
    if ($call['name'] === 'verify_webhook') {
        return Sudte\Webhook::verify(...$call['arguments']);
    }
    [$resource, $method] = explode('.', $camel($call['name']));
    $named = array_filter(['file' => base64_decode($call['file']), 'query' => $call['query']]);
    $client = new Sudte\Client(...$camelKeys($call['settings']));
    $value = $client->$resource->$method(...$call['arguments'], ...$named, ...$camelKeys($call['options']));
    return $value instanceof Generator ? iterator_to_array($value) : $value;
};

while ($line = fgets(STDIN)) {
    try {
        $value = $make(json_decode($line, true));
        $outcome = is_string($value) ? ['bytes' => base64_encode($value)] : ['value' => $value];
    } catch (Sudte\Exception\SudteException $error) {
        $kind = str_replace(['Sudte\\Exception\\', 'Exception'], '', $error::class);
        $outcome = ['kind' => $kind, 'message' => $error->getMessage(), ...get_object_vars($error)];
        $outcome['idempotency_key'] = $outcome['idempotencyKey'] ?? null;
    } catch (InvalidArgumentException $error) {
        $outcome = ['kind' => 'Misuse', 'message' => $error->getMessage()];
    }
    echo json_encode($outcome), "\n";
}
