// Calls one method of a Java source for puzzlesat. It is used as driver.py is, with the folder of
// the classes for SOURCE, and then the full name of a class in their package. A request of
// [0, class, path] runs that class as a program, with the file as its input.
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

public final class PuzzlesatDriver {
  private static final Pattern TOKEN = Pattern.compile("\\[|]|\"[^\"]*\"|[-\\w]+");
  private static final String SIZE_NAME = "(?i)_*(n|size|dim|(board|grid)_?size|(n|num)?_?queens)";

  private PuzzlesatDriver() {}

  /** The items up to the next closing bracket: lists, and the rest as text. */
  private static List<Object> parse(Matcher tokens) {
    List<Object> items = new ArrayList<>();
    while (tokens.find() && !tokens.group().equals("]")) {
      items.add(tokens.group().equals("[") ? parse(tokens) : tokens.group().replace("\"", ""));
    }
    return items;
  }

  private static Object convert(Object value, Type type) {
    if (type instanceof ParameterizedType) {
      Type item = ((ParameterizedType) type).getActualTypeArguments()[0];
      return ((List<?>) value).stream().map(each -> convert(each, item)).collect(Collectors.toList());
    }
    Class<?> item = ((Class<?>) type).getComponentType();
    if (item != null) {
      List<?> items = (List<?>) value;
      Object array = Array.newInstance(item, items.size());
      for (int i = 0; i < items.size(); i++) {
        Array.set(array, i, convert(items.get(i), item));
      }
      return array;
    }
    String text = (String) value;
    if (type == String.class) {
      return text;
    }
    if (type == char.class || type == Character.class) {
      return text.charAt(0);
    }
    if (type == boolean.class) {
      return Integer.parseInt(text) > 0;
    }
    return text.equals("null") ? null : Integer.valueOf(text);
  }

  private static Object[] convertAll(Object values, Executable target) {
    Object[] converted = new Object[target.getParameterCount()];
    Arrays.setAll(converted, i -> convert(((List<?>) values).get(i), target.getGenericParameterTypes()[i]));
    return converted;
  }

  private static String json(Object value) {
    List<String> items = new ArrayList<>();
    if (value instanceof Collection) {
      ((Collection<?>) value).forEach(each -> items.add(json(each)));
    } else if (value != null && value.getClass().isArray()) {
      for (int i = 0; i < Array.getLength(value); i++) {
        items.add(json(Array.get(value, i)));
      }
    } else if (value == null || value instanceof Number || value instanceof Boolean) {
      return String.valueOf(value);
    } else {
      return value.toString().chars().mapToObj(each -> String.format("\\u%04x", each))
          .collect(Collectors.joining("", "\"", "\""));
    }
    return items.toString();
  }

  /** The arguments and the fields, as JSON. A field for the size gets ours, if that is not 0. */
  private static Map<String, String> watch(Class<?> owner, Object instance, Object[] arguments, int size)
      throws Exception {
    Map<String, String> values = new LinkedHashMap<>();
    for (int i = 0; i < arguments.length; i++) {
      values.put("argument " + (i + 1), json(arguments[i]));
    }
    for (Field field : owner.getDeclaredFields()) {
      field.setAccessible(true);
      if (instance == null && !Modifier.isStatic(field.getModifiers())) {
        continue;
      }
      if (size > 0 && field.getType() == int.class && field.getName().matches(SIZE_NAME)
          && !Modifier.isFinal(field.getModifiers())) {
        field.setInt(instance, size);
      }
      values.put(field.getName(), json(field.get(instance)));
    }
    return values;
  }

  private static <T extends Executable> T taking(Stream<T> all, Object arguments) {
    T found = all.filter(each -> each.getParameterCount() == ((List<?>) arguments).size())
        .min(Comparator.comparing(Executable::toString)).orElseThrow();
    found.setAccessible(true);
    return found;
  }

  private static void call(Class<?> owner, String name, List<?> request) throws Exception {
    Method method = name.equals(owner.getSimpleName()) ? null
        : taking(Stream.of(owner.getDeclaredMethods()).filter(each -> each.getName().equals(name)), request.get(3));
    Object instance = null;
    if (method == null || !Modifier.isStatic(method.getModifiers())) {
      Constructor<?> constructor = taking(Stream.of(owner.getDeclaredConstructors()), request.get(2));
      instance = constructor.newInstance(convertAll(request.get(2), constructor));
    }
    Object[] arguments = method == null ? new Object[0] : convertAll(request.get(3), method);
    Map<String, String> before = method == null ? Map.of()
        : watch(owner, instance, arguments, Integer.parseInt((String) request.get(0)));
    Object result = method == null ? null : method.invoke(instance, arguments);
    StringBuilder values = new StringBuilder("\n\035{\"return\": " + json(result));
    watch(owner, instance, arguments, 0).forEach((key, value) -> {
      // Unless it has said that it succeeded, a flat list may hold a dead end.
      if (!value.equals(before.get(key)) && (result != null || !value.matches("(?s)\\[[-\\d].*"))) {
        values.append(", ").append(json(key)).append(": ").append(value);
      }
    });
    System.out.println(values + "}");
  }

  /** As the JVM would: it ends when the threads that it has started end. */
  private static void runMain(Class<?> owner, String inputPath) throws Exception {
    Set<Thread> earlier = Thread.getAllStackTraces().keySet();
    Method main = owner.getMethod("main", String[].class);
    main.setAccessible(true);
    System.setIn(new ByteArrayInputStream(Files.readAllBytes(Path.of(inputPath))));
    main.invoke(null, (Object) new String[0]);
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (!thread.isDaemon() && !earlier.contains(thread)) {
        thread.join();
      }
    }
  }

  public static void main(String[] words) throws Exception {
    URL[] folder = {Path.of(words[0]).toUri().toURL()};
    PrintStream out = new PrintStream(
        new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), false, "UTF-8") {
      @Override
      public void close() {
        flush(); // The next call needs it too.
      }
    };
    Runtime.getRuntime().addShutdownHook(new Thread(out::flush));
    try (InputStream cue = new FileInputStream("/dev/fd/" + words[2])) {
      while (cue.read() >= 0) {
        List<?> request = (List<?>) parse(TOKEN.matcher(Files.readString(Path.of(words[1])))).get(0);
        String name = (String) request.get(1);
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        int status = 0;
        System.setOut(out);
        // A new loader gives each call new static fields.
        try (URLClassLoader loader = new URLClassLoader(folder, ClassLoader.getPlatformClassLoader())) {
          if (request.size() == 3) {
            runMain(loader.loadClass(name), (String) request.get(2));
          } else {
            String[] parts = name.split("\\.");
            call(loader.loadClass(words[3].replaceFirst("[^.]*$", parts[0])), parts[1], request);
          }
        } catch (Exception | LinkageError error) {
          status = 1;
          (error instanceof InvocationTargetException ? error.getCause() : error).printStackTrace();
        }
        long used = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
        out.print("\036" + status + " " + used / 1000 + "\n");
        out.flush();
      }
    }
  }
}
